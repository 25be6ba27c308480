#include "tables/guarantees.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "harness/harness.hpp"
#include "proof/methods.hpp"
#include "proof/solver.hpp"
#include "search/search.hpp"

namespace mancala::test {
namespace {

using engine::EndgameTable;

/// Alpha-beta with no table and no memory. The result means nothing once `nodes` has run out.
int margin_for_mover(Game& game, int alpha, int beta, int& nodes) {
  const Side mover = game.position().board().mover();
  if (game.is_over() || nodes <= 0) {
    return game.position().board().lead();
  }
  for (const Move move : game.legal_moves()) {
    game.play(move);
    const bool again = game.position().board().mover() == mover;
    const int value = again ? margin_for_mover(game, alpha, beta, --nodes)
                            : -margin_for_mover(game, -beta, -alpha, --nodes);
    game.undo();
    alpha = std::max(alpha, value);
    if (alpha >= beta || nodes <= 0) {
      break;
    }
  }
  return alpha;
}

class Guarantees : public testing::TestWithParam<std::string> {};

TEST_P(Guarantees, HoldAgainstBruteForceWithHistories) {
  const Scratch scratch;
  const engine::TableCache tables(scratch.path(), {});
  engine::Random random(1);
  int compared = 0;
  int exact = 0;
  for (const int pits : {2, 3}) {
    const Variant variant = catalog().variant(GetParam()).with("pits=" + std::to_string(pits));
    const auto table = tables.obtain(variant, {.seeds = 7}, UINT64_MAX);
    for (int trial = 0; trial < 1500; ++trial) {
      Game game(variant,
                random_position(variant, 2 + static_cast<int>(random.below(6)), 4, random));
      play_randomly(game, random, random.below(9));
      int nodes = 3000;
      const int truth = margin_for_mover(game, -max_seeds, max_seeds, nodes);
      if (game.is_over() || nodes <= 0) {
        continue;
      }
      SCOPED_TRACE(to_string(game.start()) + ' ' + to_string(game.moves()));
      const Bounds claimed = engine::proved_margin(*table, game).value();
      ASSERT_LE(claimed.lower, truth);
      ASSERT_GE(claimed.upper, truth);
      ++compared;
      exact += leader(claimed.lower, 0) == leader(claimed.upper, 0) ? 1 : 0;
      if (trial % 4 == 0) {
        const bool is_south = game.position().turn() == Turn::south;
        const int south_truth = is_south ? truth : -truth;
        for (const engine::TableCache* cache :
             {&tables, static_cast<const engine::TableCache*>(nullptr)}) {
          ASSERT_EQ(engine::prove(game, {.tables = cache}).south_margin, south_truth);
        }
      }
    }
  }
  EXPECT_GT(compared, 500);
  EXPECT_GT(exact, compared / 3) << "the bounds say too little to have been tested";
}

INSTANTIATE_TEST_SUITE_P(
    Catalog, Guarantees,
    testing::Values("oware", "oware:majority=off", "oware:repetition=split",
                    "oware:grand-slam=last-resort,repetition=split,majority=off", "bestemshe",
                    "ayoayo:majority=off"),
    [](const auto& each) { return std::to_string(each.index); });

TEST(GuaranteeTable, ThreadsAndASmallerTableGiveTheSameValues) {
  const Variant oware = catalog().variant("oware");
  const EndgameTable small = EndgameTable::build(oware, {.seeds = 4});
  EXPECT_TRUE(std::ranges::equal(
      EndgameTable::build(oware, {.seeds = 7}).values(),
      EndgameTable::build(oware, {.seeds = 7, .threads = 3, .smaller = &small}).values()));
}

TEST(GuaranteeTable, IsExactWhereARepetitionSplitsTheSeeds) {
  const EndgameTable table =
      EndgameTable::build(catalog().variant("oware:repetition=split"), {.seeds = 6});
  for (std::uint64_t number = 0; number < table.numbering().count_up_to(6); ++number) {
    ASSERT_TRUE(table.guarantees(table.numbering().board(number)).is_exact());
  }
}

TEST(ClaimsTable, ItAndTheProverHoldAgainstBruteForce) {
  engine::Random random(1);
  const Variant variant = catalog().variant("togyzqumalaq:pits=4");
  const EndgameTable table = EndgameTable::build(variant, {.seeds = 9, .threads = 2});
  int compared = 0;
  for (int trial = 0; trial < 1200; ++trial) {
    Board board = random_position(variant, 9, 4, random).board();
    for (const Place pit :
         engine::Claims::pits_of(random.below(engine::Claims::count(4)), 4) - board.filled()) {
      board.close(pit);
    }
    if (board.closed().empty() ||
        error_of([&] { variant.check(Position(board)); }) != "(no error)") {
      continue;
    }
    Game game(variant, Position(board));
    int nodes = 20'000;
    const int truth = margin_for_mover(game, -max_seeds, max_seeds, nodes);
    if (!game.is_over() && nodes > 0) {
      SCOPED_TRACE(to_string(game.start()));
      ASSERT_EQ(engine::signs_of(engine::proved_margin(table, game).value()),
                engine::signs_of({truth, truth}));
      const engine::Problem problem{.threads = 2};
      engine::Budget budget({}, {});
      engine::Ledger ledger(game, problem, budget);
      engine::prove_to_the_end(
          {&game, &problem, &budget, &ledger, trial % 2 == 0 ? &table : nullptr},
          engine::Ledger::Aim::winner);
      ASSERT_EQ(ledger.solution().winner(),
                leader(game.position().turn() == Turn::south ? truth : -truth, 0));
      ++compared;
    }
  }
  EXPECT_GT(compared, 200);
}

TEST(Proof, ItBuildsTheTableThatHoldsThePosition) {
  const Scratch scratch;
  const engine::TableCache tables(scratch.path(), {});
  const Game game =
      game_of("oware:repetition=split,majority=off", "1-1-1-0-1-0-1-1-0-1-0-1-20-20-S");
  EXPECT_TRUE(engine::prove(game, {.time = Milliseconds(60'000), .tables = &tables}).south_margin);
  EXPECT_EQ(EndgameTable::describe(tables.files().at(0)).seeds, 8);
}

TEST(PublishedProof, TwoTogyzqumalaqStudiesAreWinsForSouth) {
  for (const char* const position : {"0-0-0-6-x-5-0-3-2-0-0-0-2-1-0-0-0-0-72-71-S",
                                     "x-0-0-0-5-4-1-2-1-0-2-0-x-3-2-0-0-0-74-68-S"}) {
    std::stop_source stop;
    const auto stop_at_the_winner = [&](const Solution& so_far) {
      return so_far.winner() && stop.request_stop();
    };
    EXPECT_EQ(
        engine::prove(game_of("togyzqumalaq", position),
                      {.threads = 2, .stop = stop.get_token(), .on_progress = stop_at_the_winner})
            .winner(),
        Winner::south);
  }
}

TEST(PublishedProof, RomeinAndBalsSevenValues) {
  const Game game = game_of("oware:grand-slam=last-resort,repetition=split,majority=off",
                            "1-1-1-1-1-2-4-2-3-0-0-0-0-0-S");
  const Solution solution = Engine(game.variant(), {.threads = 2}).solve(game, {.all_moves = true});
  EXPECT_EQ(solution.south_margin, 0);
  const std::array published{-1, -1, -2, -2, -2, 0};
  ASSERT_EQ(solution.moves.size(), published.size());
  for (std::size_t i = 0; i < published.size(); ++i) {
    EXPECT_EQ(solution.moves[i].south_bounds, (Bounds{published[i], published[i]}));
  }
}

}  // namespace

}  // namespace mancala::test
