#pragma once

#include <cstddef>
#include <utility>

#include "evaluation/evaluation.hpp"

namespace mancala::engine {

/// Guesses which move has the shortest proof. That is seldom the best move: seeds banked now end a
/// line sooner than seeds promised, so they count over three times as much, and an opponent with
/// few pits to play has few replies to refute. The weights were tuned on Kalah.
class ProofOrdering {
 public:
  explicit ProofOrdering(Evaluation evaluation) : evaluation_(std::move(evaluation)) {}

  [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }

  /// For the move with that index, which leads to `child`. `height` is how many more seeds are in
  /// play than where lines end: the higher, the more a good guess is worth paying for.
  [[nodiscard]] int priority(const Board& child, std::size_t index, int gain, bool again,
                             int height) const {
    const Board board = again ? child : child.turned();
    const PitSet own = board.filled().own();
    const PitSet others = board.filled().opponent();
    const auto nearness = static_cast<int>(index);  // To the store.
    if (height <= height_to_evaluate || !evaluation_.is_fitted()) {
      return 130 * gain + 30 * own.size() - 45 * others.size() +
             6 * (board.seeds_in(own) - board.seeds_in(others)) +
             (again ? 400 + 80 * nearness : 22 * nearness);
    }
    const int future = evaluation_.future_gain(child) * 38 / seed_value;
    return 130 * gain + 15 * own.size() - 22 * others.size() +
           (again ? future + 170 + 110 * nearness : -future + 25 * nearness);
  }

 private:
  static constexpr int height_to_evaluate = 6;

  Evaluation evaluation_;
};

/// Puts `index` among the first `count` of `order`, behind those of no lower priority.
void insert_by_priority(auto& order, std::size_t count, std::uint32_t index, const auto& moves) {
  for (; count > 0 && moves[order[count - 1]].priority < moves[index].priority; --count) {
    order[count] = order[count - 1];
  }
  order[count] = index;
}

}  // namespace mancala::engine
