#pragma once

#include <cstddef>

#include <mancala/board/board.hpp>

namespace mancala::engine {

/// Numbers the ways in which a table's boards have claimed pits: one in either row, or one in each.
struct Claims {
  static std::size_t count(int pits) {
    const auto row = static_cast<std::size_t>(pits);
    return row * (row + 2);
  }

  static bool are_numbered(PitSet closed) {
    return !closed.empty() && !closed.own().has_several() && !closed.opponent().has_several();
  }

  static std::size_t number(const Board& board) {
    const auto digit = [](PitSet row) { return row.empty() ? 0 : 1 + (*row.begin()).pit(); };
    const PitSet closed = board.closed();
    return static_cast<std::size_t>(digit(closed.own()) * (board.pits() + 1) +
                                    digit(closed.opponent()) - 1);
  }

  /// The inverse of `number`.
  static PitSet pits_of(std::size_t number, int pits) {
    const int own = static_cast<int>(number + 1) / (pits + 1);
    const int other = static_cast<int>(number + 1) % (pits + 1);
    return (own > 0 ? PitSet(Place::own(own - 1)) : PitSet()) |
           (other > 0 ? PitSet(Place::opponent(other - 1)) : PitSet());
  }
};

}  // namespace mancala::engine
