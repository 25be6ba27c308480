#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include <mancala/detail/referee.hpp>

#include "evaluation/evaluation.hpp"

namespace mancala::engine {

/// Guesses which move has the shortest proof. That is seldom the best move: seeds banked now end a
/// line sooner than seeds promised, so they count four times as much, and an opponent with few
/// pits to play has few replies to refute. The weights were tuned on Kalah.
class ProofOrdering {
 public:
  ProofOrdering(const detail::Referee& referee, Evaluation evaluation)
      : referee_(&referee), evaluation_(std::move(evaluation)) {}

  /// For the move with that index, which leads to `child`. `height` is how many more seeds are in
  /// play than the endgame table covers: the higher, the more a good guess is worth paying for.
  int priority(const Board& child, std::size_t index, int gain, bool again, int height) {
    const PitSet filled = child.filled();
    const int choices = filled.own().size() - filled.opponent().size();
    const auto nearness = static_cast<int>(index);  // To the store.
    const bool evaluates = evaluation_.is_fitted() && height > height_to_evaluate;
    const int prospects =
        evaluates
            ? 30 * choices + look_ahead(child, depth_for(height), -limit, limit) * 3 / 10
            : 45 * choices + 6 * (child.seeds_in(filled.own()) - child.seeds_in(filled.opponent()));
    return 130 * gain + (again ? prospects + (evaluates ? 170 : 400) + 80 * nearness
                               : -prospects + 22 * nearness);
  }

 private:
  static constexpr int height_to_evaluate = 9;
  static constexpr int height_to_look = 16;
  static constexpr int height_to_look_further = 20;
  static constexpr std::size_t deepest_look = 3;
  static constexpr int limit = 4 * max_seeds * seed_value;

  static std::size_t depth_for(int height) {
    const std::size_t depth = height > height_to_look_further ? deepest_look : 1;
    return height > height_to_look ? depth : 0;
  }

  /// The mover's future gain, by alpha-beta.
  int look_ahead(const Board& board, std::size_t depth, int alpha, int beta) {
    if (depth == 0) {
      return evaluation_.future_gain(board);
    }
    detail::Children& children = levels_[depth - 1];
    referee_->expand(board, children);
    for (std::size_t i = children.count; i-- > 0 && alpha < beta;) {
      const auto& [child, move, end] = children[i];
      const bool again = child.mover() == board.mover();
      const int gain = seed_value * ((again ? child.lead() : -child.lead()) - board.lead());
      int future = 0;
      if (!end) {
        future = again ? look_ahead(child, depth - 1, alpha - gain, beta - gain)
                       : -look_ahead(child, depth - 1, gain - beta, gain - alpha);
      }
      alpha = std::max(alpha, gain + future);
    }
    return alpha;
  }

  const detail::Referee* referee_;
  Evaluation evaluation_;
  std::array<detail::Children, deepest_look> levels_;
};

}  // namespace mancala::engine
