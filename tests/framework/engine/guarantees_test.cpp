#include "tables/guarantees.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "harness/harness.hpp"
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
        engine::Search search({.endgames = table, .strict = true}, 1 << 16);
        const engine::Score score = search.analyse(game, {{.nodes = 200'000}}).lines.front().score;
        ASSERT_TRUE(!score.proved || score.seeds() == truth);
        ASSERT_TRUE(!score.is_decided() || leader(score.value, 0) == leader(truth, 0));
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
                    "ayoayo"),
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

TEST(LongProof, RomeinAndBalsSevenValues) {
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
