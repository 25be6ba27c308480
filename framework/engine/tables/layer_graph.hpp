#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "tables/layer.hpp"

namespace mancala::engine {

/// The moves that keep a layer's seeds in play, backwards. Each board is two states, for the two
/// players whose guarantee is sought: `2 * index` where that player is to move, and the next number
/// where the other is. A move that takes seeds out of play, or ends the game, is an exit.
class LayerGraph {
 public:
  using State = std::uint32_t;

  static constexpr int most_moves = 30;
  static constexpr int no_exit = INT8_MIN;

  /// Also gives each state, in the layer's values, the worth of the exit that its mover would take.
  /// `on_board(index, moves, sweep)` hears, on any thread, how many moves are no exit and what a
  /// repetition would bring the mover.
  using OnBoard = std::function<void(std::uint32_t, int, int)>;
  LayerGraph(const Layer& layer, bool ignores_majority, const OnBoard& on_board);

  /// A state's forerunners are these with their lowest bit flipped by its own.
  [[nodiscard]] std::span<const State> sources_of(State state) const {
    const std::uint64_t begin = start_of(state / 2);
    return sources_.subspan(begin, start_of(state / 2 + 1) - begin);
  }
  void prefetch_start(State state) const { __builtin_prefetch(&offsets_[state / 2]); }

 private:
  static constexpr std::uint32_t block = 32;

  [[nodiscard]] std::uint64_t start_of(std::uint32_t index) const {
    return block_starts_[index / block] + offsets_[index];
  }
  void count_sources(const Layer& layer, bool ignores_majority, const OnBoard& on_board);
  std::uint64_t lay_out();
  void list_sources(const Layer& layer, bool ignores_majority);

  Memory offset_memory_;
  std::span<std::uint16_t> offsets_;  ///< From the start of the board's block.
  std::vector<std::uint64_t> block_starts_;
  std::optional<Memory> source_memory_;
  std::span<State> sources_;
};

}  // namespace mancala::engine
