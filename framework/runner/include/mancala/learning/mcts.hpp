#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <mancala/learning/stage.hpp>

namespace mancala::learning {

/// What a network makes of some observations, each for the player who is to act there.
struct Evaluation {
  /// For each observation, a weight of 0 or more for every action. Those of illegal actions are
  /// ignored, and the rest need not add up to 1.
  std::vector<float> priors;
  std::vector<float> values;  ///< From -1 for a sure loss to 1 for a sure win.
};

/// It is given rows of `Observer::width` numbers, one after another.
using Evaluate = std::function<Evaluation(std::span<const std::int16_t> observations)>;

struct MctsOptions {
  int simulations = 200;
  /// The most positions of one game that are evaluated at a time. More make fewer calls, and a
  /// somewhat weaker search. Without it, a 25th of the simulations, up to 8.
  std::optional<int> leaves{};
  double exploration = 1.25;
  double noise = 0;  ///< The share of the first priors that is drawn at random, for self-play.
  std::uint64_t seed = 1;
};

/// Searches games of one variant side by side, by PUCT. Returns, game after game, how many
/// simulations began with each action; none, where a game is over. Throws `InputError` for an
/// evaluation of the wrong size or range.
std::vector<std::int64_t> mcts(std::span<const Stage> games, const Evaluate& evaluate,
                               const MctsOptions& options = {});

}  // namespace mancala::learning
