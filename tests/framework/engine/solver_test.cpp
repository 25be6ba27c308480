#include "proof/solver.hpp"

#include "conformance/checks.hpp"
#include "harness/harness.hpp"
#include "proof/methods.hpp"
#include "proof/rehearsal.hpp"
#include "resources/parallel.hpp"

namespace mancala::test {
namespace {

std::optional<int> margin_by_the_prover(const Game& game) {
  const engine::Problem problem;
  if (game.is_over()) {
    return engine::prove(game, problem).south_margin;
  }
  engine::Budget budget({}, {});
  engine::Ledger ledger(game, problem, budget);
  engine::prove_to_the_end({&game, &problem, &budget, &ledger}, engine::Ledger::Aim::margin);
  return ledger.solution().south_margin;
}

class Solver : public testing::TestWithParam<std::string> {};

TEST_P(Solver, EqualsBruteForceOnSmallPositions) {
  const Scratch scratch;
  const engine::TableCache tables(scratch.path(),
                                  [](const std::string& warning) { ADD_FAILURE() << warning; });
  engine::Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Variant usual = catalog().variant(GetParam());
    const bool repeats = usual.traits().can_repeat;
    // Where positions repeat, brute force must walk every path that does not, so games are tiny.
    std::string options = "pits=" + std::to_string(repeats ? 2 : 2 + random.below(3));
    for (const OptionInfo& option : usual.definition().options()) {
      options += ',' + option.name + '=' + random.pick(option.choices).name;
    }
    const Variant variant = usual.with(options);
    Board board =
        random_position(variant, 2 + static_cast<int>(random.below(repeats ? 4 : 6)), 3, random)
            .board();
    if (variant.traits().has_rounds && board.at(Place::own(0)) == 0) {
      board.close(Place::own(0));
    }
    board.set_turn_mark(variant.start().board().turn_mark());
    Game game(variant, Position(board));
    SCOPED_TRACE(variant.name() + ' ' + to_string(game.start()));
    const auto solution = engine::prove(
        game, {.all_moves = trial % 2 == 0, .tables = trial % 50 == 0 ? &tables : nullptr});
    const int margin = brute_force(game);
    ASSERT_EQ(solution.south_bounds, (Bounds{margin, margin}));
    if (engine::table_kind(variant) == engine::TableKind::exact) {
      // A glance settles most of these, so the prover is also asked by itself.
      ASSERT_EQ(margin_by_the_prover(game), margin);
    }
    for (const auto& [move, bounds] : solution.moves) {
      game.play(move);
      ASSERT_EQ(bounds, (Bounds{brute_force(game), bounds.lower}));
      game.undo();
    }
    if (solution.best) {
      game.play(*solution.best);
      ASSERT_EQ(brute_force(game), margin);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalog, Solver, testing::ValuesIn(plain_game_names()), test_name);

class EverySolver : public testing::TestWithParam<std::string> {};

TEST_P(EverySolver, ProvesWhatBruteForceSolves) {
  EXPECT_NO_THROW(engine::check_proofs(catalog().variant(GetParam()), 300));
}

INSTANTIATE_TEST_SUITE_P(Catalog, EverySolver, testing::ValuesIn(game_names()), test_name);

TEST(Proof, ThePieRuleLeavesTheFirstPlayerTheTurnNearestToEven) {
  Game game = game_of("kalah:pits=3,seeds=2,pie=turn");
  const int margin = brute_force(game);
  EXPECT_LE(margin, 0);
  EXPECT_EQ(engine::prove(game, {}).south_bounds, (Bounds{margin, margin}));
}

TEST(Proof, ANamedWinIsFoundAtItsLength) {
  const auto solution = engine::prove(
      game_of("bao", "2-3-2-4-2-0-3-0-8-0-1-5-2-1-0-0-0-2-0-12-0-2-2-1-0-0-3-3-2-2-1-1-0-0-N"),
      {.threads = 2});
  EXPECT_EQ(solution.winner(), Winner::north);
  EXPECT_EQ(solution.within, 5);
  EXPECT_EQ(to_string(*solution.best), "a4L");
}

TEST(PublishedProof, KujifunzaIsAWinWithin21Moves) {
  const auto solution = engine::prove(game_of("kujifunza"), {.threads = 2});
  EXPECT_EQ(solution.winner(), Winner::south);
  EXPECT_EQ(solution.within, 21);
  EXPECT_EQ(to_string(*solution.best), "A3R");
}

TEST(Proof, ThreadsAndATinyTableGiveTheSameValue) {
  const auto solution =
      engine::prove(game_of("kalah:pits=4,seeds=4"), {.memory = 1 << 16, .threads = 3});
  EXPECT_EQ(solution.south_bounds, (Bounds{2, 2}));
}

TEST(Proof, OneThatIsLongEnoughToRehearseEqualsTheTable) {
  const Variant variant = catalog().variant("kalah:pits=3");
  constexpr int seeds = engine::Rehearsal::least_height + 7;
  const auto table = engine::EndgameTable::build(variant, {.seeds = seeds});
  engine::Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const Game game(variant, random_position(variant, seeds, 0, random));
    const Board board = game.position().board();
    const int margin = board.lead() + table.future_gain(board);
    ASSERT_EQ(margin_by_the_prover(game), board.mover() == Side::south ? margin : -margin)
        << game.start();
  }
}

TEST(Proof, OneThatIsStoppedGivesTrueBounds) {
  std::stop_source stop;
  const auto solution = engine::prove(
      game_of("kalah:pits=4,seeds=5"),
      {.stop = stop.get_token(), .on_progress = [&](const auto&) { stop.request_stop(); }});
  EXPECT_FALSE(solution.south_bounds.is_exact());
  EXPECT_LE(solution.south_bounds.lower, 4);
  EXPECT_GE(solution.south_bounds.upper, 4);
}

TEST(Proof, NothingIsClaimedOfAGameThatRepeatsOrOpensTogether) {
  EXPECT_EQ(engine::prove(game_of("oware"), {.time = Milliseconds(20)}).winner(), std::nullopt);
  EXPECT_EQ(engine::prove(game_of("congkak"), {}).best, std::nullopt);
}

TEST(Proof, AGameThatIsAboutToEndBuildsNoTable) {
  const Scratch scratch;
  const engine::TableCache tables(scratch.path(), {});
  EXPECT_EQ(engine::prove(game_of("kalah", "0-0-0-0-0-1-9-9-9-9-9-9-0-0-S"), {.tables = &tables})
                .winner(),
            Winner::north);
  EXPECT_TRUE(tables.files().empty());
}

TEST(ProofTable, NeverMistakesOneKeyForAnother) {
  engine::ProofTable table(64);
  const std::uint64_t top_bit = table.number_limit() / 2 + 1;
  table.store(table.key(5), {3, 100}, 1);
  table.store(table.key(5), {-100, 7}, 1);
  EXPECT_EQ(table.find(table.key(5)), (Bounds{3, 7}));
  for (std::uint64_t bit = 1; bit <= top_bit; bit *= 2) {
    EXPECT_LT(table.find(table.key(5 ^ bit)).lower, -100) << bit;
  }
}

TEST(Proof, ThreadsAreNoMoreThanTheMachineCanRun) {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  std::ptrdiff_t most = 0;
  const std::ptrdiff_t before = threads();
  engine::prove(game_of("oware"),
                {.time = Milliseconds(50), .threads = 10'000, .on_progress = [&](const auto&) {
                   most = std::max(most, threads());
                 }});
  EXPECT_GT(most, 0);
  EXPECT_LE(most - before, engine::usable_cores() + 1);
}

}  // namespace
}  // namespace mancala::test
