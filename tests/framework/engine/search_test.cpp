#include "search/search.hpp"

#include <algorithm>
#include <numeric>

#include "harness/harness.hpp"
#include "search/matrix_game.hpp"
#include "search/pick_code.hpp"

namespace mancala::test {
namespace {

using engine::Search;

TEST(Search, EqualsPlainMinimaxWhereItSaysProved) {
  engine::Random random(1);
  for (const std::string& name : plain_game_names()) {
    const Variant variant = catalog().variant(
        name + (catalog().variant(name).traits().can_repeat ? ":pits=2" : ":pits=3"));
    Search search({}, engine::megabyte);
    int proved = 0;
    for (int trial = 0; trial < 200; ++trial) {
      Game game(variant, random_position(variant, 7, 2, random));

      const int sign = game.position().turn() == Turn::south ? 1 : -1;
      for (const Line& line : search.analyse(game, {{.nodes = 100'000}, true}).lines) {
        game.play(line.move);
        if (line.value.proved) {
          EXPECT_EQ(line.value.seeds, sign * brute_force(game))
              << name << ' ' << game.start() << ' ' << line.move;
          ++proved;
        }
        game.undo();
      }
    }
    EXPECT_GT(proved, 40) << name;
  }
}

TEST(Search, GivesLegalLinesAndRepeatsExactly) {
  for (const std::string& name : game_names()) {
    const Game game = game_of(name);
    const auto analyse = [&] {
      return Search({engine::Evaluation::built_in(game.variant())}, engine::megabyte)
          .analyse(game, {{.nodes = 20'000}, true});
    };
    const Analysis analysis = analyse();
    EXPECT_EQ(analyse().nodes, analysis.nodes);
    for (const Line& line : analysis.lines) {
      EXPECT_NO_THROW(Game(game).play(to_string(line.moves)));
    }
  }
}

TEST(Search, HasAMoveEvenIfStoppedBeforeItBegins) {
  const std::stop_source stop;
  stop.request_stop();
  for (const std::string name : {"kalah", "congkak", "congkak:pits=12,seeds=10"}) {
    const auto analysis = Search({}).analyse(game_of(name), {.stop = stop.get_token()});
    EXPECT_EQ(analysis.depth, 1);
    EXPECT_FALSE(analysis.best(Side::south).moves.empty());
  }
}

TEST(Search, FollowsAnEndgameTableToTheEndOfTheLine) {
  Game game = game_of("kalah", "1-0-2-0-1-0-1-0-1-0-0-1-20-19-S");
  const auto table = std::make_shared<engine::EndgameTable>(
      engine::EndgameTable::build(game.variant(), {.seeds = 7}));
  const Line best = Search({.endgames = table}).analyse(game, {}).lines.front();
  game.play(to_string(best.moves));
  EXPECT_TRUE(game.is_over());
  EXPECT_EQ(game.position().board().seen_by(Side::south).lead(), best.value.seeds);
}

TEST(Search, ThreadsAgreeOnAProof) {
  const auto analysis = Search({}).analyse(game_of("kalah:pits=4,seeds=3"), {.threads = 3});
  EXPECT_TRUE(analysis.lines.front().value.proved);
  EXPECT_EQ(analysis.lines.front().value.seeds, 6);
}

TEST(MatrixGame, NoReplyBeatsEitherMix) {
  engine::Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    engine::Matrix payoffs(1 + random.below(12), std::vector<double>(1 + random.below(12)));
    for (auto& row : payoffs) {
      std::ranges::generate(
          row, [&] { return static_cast<double>(random.below(trial % 2 == 0 ? 3 : 99)) - 40; });
    }
    const engine::Equilibrium mixes = engine::solve_matrix_game(payoffs);
    std::vector<double> against_rows(mixes.columns.size());
    for (std::size_t row = 0; row < payoffs.size(); ++row) {
      EXPECT_LE(
          std::inner_product(payoffs[row].begin(), payoffs[row].end(), mixes.columns.begin(), 0.0),
          mixes.value + 1e-6);
      for (std::size_t column = 0; column < against_rows.size(); ++column) {
        against_rows[column] += mixes.rows[row] * payoffs[row][column];
      }
    }
    EXPECT_GE(std::ranges::min(against_rows), mixes.value - 1e-6);
    EXPECT_NEAR(std::accumulate(mixes.rows.begin(), mixes.rows.end(), 0.0), 1, 1e-6);
  }
}

TEST(Search, PruningByAFittedEvaluationSpoilsNoProof) {
  engine::Random random(1);
  for (const auto& [name, seeds] : {std::pair("kalah", 9), {"congkak:opening=alternate", 4}}) {
    const Variant variant = catalog().variant(name);
    const auto truth = engine::EndgameTable::build(variant, {.seeds = seeds});
    const auto fitted = engine::Evaluation::built_in(variant);
    int proved = 0;

    for (int trial = 0; trial < 150; ++trial) {
      const Game game(variant, random_position(variant, seeds, 5, random));
      const engine::Request request{{.depth = 6 + trial % 30}, true};
      const auto analysis = Search({fitted}, engine::megabyte).analyse(game, request);

      for (const Line& line : analysis.lines) {
        Game next = game;
        next.play(line.move);
        const Board after = next.position().board();
        const int margin = after.lead() + (next.is_over() ? 0 : truth.future_gain(after));
        const int sign = after.mover() == game.position().board().mover() ? 1 : -1;
        EXPECT_TRUE(!line.value.proved || line.value.seeds == sign * margin) << game.start();
        proved += line.value.proved ? 1 : 0;
      }
    }
    EXPECT_GT(proved, 100) << name;
    EXPECT_TRUE(fitted.is_fitted()) << name << " was never pruned";
  }
}

TEST(PickCode, GivesBackEveryLegalMove) {
  using engine::PickCode;
  engine::Random random(1);
  std::vector<std::string> names = game_names();
  names.emplace_back("kalah:pie=turn");
  for (const std::string& name : names) {
    for (Game game = game_of(name); !game.is_over() && game.moves().size() < 40;
         play_randomly(game, random, 1)) {
      const Side mover = game.position().board().mover();
      for (const Pick pick : game.choices(mover)) {
        ASSERT_EQ(PickCode::move(mover, PickCode::of(pick)), pick)
            << name << ' ' << game.position();
      }
    }
  }
  const Pick longest = Pick(Side::south, 15).going(Way::backward).taking(15).accepting(12);
  EXPECT_EQ(PickCode::move(Side::south, PickCode::of(longest)), longest);
  EXPECT_LT(PickCode::of(longest), 1U << 24U);
  EXPECT_EQ(PickCode::of(longest.accepting(13)), PickCode::none);
}

}  // namespace
}  // namespace mancala::test
