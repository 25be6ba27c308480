#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <mancala/engine.hpp>
#include <mancala/learning.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

/// Plays the game at random to its end, and a stage beside it by the steps of each move.
void expect_stage_to_follow(Game& game, engine::Random& random, std::size_t most_moves) {
  learning::Stage stage(game);
  while (!game.is_over() && stage.moves() < most_moves) {
    const Move move = random.pick(game.legal_moves());
    std::optional<Move> made;
    while (!made) {
      made = stage.step(stage.action_towards(move.pick(stage.player())));
    }
    game.play(move);
    ASSERT_EQ(*made, move);
    ASSERT_EQ(Position(stage.scene().board), game.position());
    ASSERT_EQ(stage.winner(), game.winner());
  }
  EXPECT_EQ(to_string(stage.game().moves()), to_string(game.moves()));
}

TEST(Stage, PlaysEveryGameAsAGameDoes) {
  engine::Random random(1);
  for (const std::string& name : game_names()) {
    SCOPED_TRACE(name);
    Game game = game_of(name);
    const learning::Observer observer(game.variant());
    EXPECT_EQ(observer.width(), observer.names().size());
    EXPECT_EQ(learning::Stage(game).action_count(), learning::action_names(game.variant()).size());
    expect_stage_to_follow(game, random, 150);
  }
}

TEST(Stage, SeesARepetitionWhetherBeforeItsOriginOrAfter) {
  engine::Random random(2);
  int repetitions = 0;
  for (std::size_t number = 0; number < 200; ++number) {
    Game game = game_of("oware", "1-0-0-0-0-1-1-0-0-0-0-1-22-22-S");
    play_randomly(game, random, number % 20);
    expect_stage_to_follow(game, random, SIZE_MAX);
    const auto events = game.events_of(game.moves().size());
    repetitions += events.back().why.find("position") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(repetitions, 20);
}

/// Knows nothing, so that only the ends of games guide the search.
learning::Evaluate ignorance(const Variant& variant, std::size_t* most_rows = nullptr) {
  return [=, width = learning::Observer(variant).width(),
          actions = learning::action_names(variant).size()](std::span<const std::int16_t> cells) {
    const std::size_t rows = cells.size() / width;
    if (most_rows != nullptr) {
      *most_rows = std::max(*most_rows, rows);
    }
    return learning::Evaluation{std::vector<float>(rows * actions, 1), std::vector<float>(rows)};
  };
}

TEST(GuidedSearch, FindsTheWinningMovesOfEndings) {
  const Variant kalah = catalog().variant("kalah");
  engine::Random random(3);
  for (int tried = 0; tried < 20;) {
    Game game(kalah, random_position(kalah, 6, 2, random));
    const int sign = game.position().turn() == Turn::south ? 1 : -1;
    if (game.legal_moves().size() < 2 || sign * brute_force(game) <= 0) {
      continue;
    }
    ++tried;
    const std::vector games{learning::Stage(game)};
    const auto visits = learning::mcts(games, ignorance(kalah), {.simulations = 1500});
    const auto best = static_cast<int>(std::ranges::max_element(visits) - visits.begin());
    game.play(games[0].choices_after(best).front());
    EXPECT_GT(sign * brute_force(game), 0) << game.start();
  }
}

TEST(GuidedSearch, SpendsEverySimulationOnALegalActionAndAsksForManyAtOnce) {
  for (const char* const name : {"oware", "congkak", "bao", "moruba", "kalah:pie=turn"}) {
    const std::vector games{learning::Stage(game_of(name))};
    std::size_t most_rows = 0;
    const auto visits =
        learning::mcts(games, ignorance(games[0].origin().variant(), &most_rows), {.noise = 0.5});
    EXPECT_EQ(std::accumulate(visits.begin(), visits.end(), std::int64_t{0}), 200) << name;
    for (int action = 0; const std::int64_t count : visits) {
      EXPECT_EQ(count > 0, games[0].allows(action++)) << name;
    }
    EXPECT_EQ(most_rows, 8) << name;
  }
}

TEST(GuidedSearch, DoesNotLookAtASecretChoice) {
  std::vector games(2, learning::Stage(game_of("congkak")));
  games[0].step(0);
  games[1].step(6);
  const auto by_lead = [&](std::span<const std::int16_t> cells) {
    auto evaluation = ignorance(games[0].origin().variant())(cells);
    const std::size_t width = cells.size() / evaluation.values.size();
    for (std::size_t row = 0; float& value : evaluation.values) {
      value = static_cast<float>(cells[row + 14] - cells[row + 15]) / 98;
      row += width;
    }
    return evaluation;
  };
  const auto visits = learning::mcts(games, by_lead);
  EXPECT_TRUE(std::equal(visits.begin(), visits.begin() + std::ssize(visits) / 2,
                         visits.begin() + std::ssize(visits) / 2));
}

TEST(GuidedSearch, RefusesAnEvaluationThatMakesNoSense) {
  const std::vector games{learning::Stage(game_of("kalah"))};
  const auto fault_of = [&](const learning::Evaluation& evaluation) {
    return error_of([&] { learning::mcts(games, [&](auto /*cells*/) { return evaluation; }); });
  };
  EXPECT_THAT(fault_of({{1, 1}, {0}}), HasSubstr("6 priors"));
  EXPECT_THAT(fault_of({{1, 1, -2, 1, 1, 1}, {0}}), HasSubstr("softmax"));
  EXPECT_THAT(fault_of({{1, 1, 1, 1, 1, 1}, {std::numeric_limits<float>::quiet_NaN()}}),
              HasSubstr("from -1 to 1"));
}

}  // namespace
}  // namespace mancala::test
