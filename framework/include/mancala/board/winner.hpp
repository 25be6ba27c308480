#pragma once

#include <cstdint>
#include <optional>

#include <mancala/board/side.hpp>

namespace mancala {

/// How a game came out. Until it is over, a game has `std::nullopt`.
enum class Winner : std::uint8_t { south, north, draw };

constexpr Winner win_for(Side side) {
  return side == Side::south ? Winner::south : Winner::north;
}

/// Who has the larger score.
constexpr Winner leader(int south, int north) {
  return south == north ? Winner::draw : win_for(south > north ? Side::south : Side::north);
}

/// 1 for a win, 0 for a draw and -1 for a loss.
constexpr int result_for(Side side, Winner winner) {
  return static_cast<int>(winner == win_for(side)) -
         static_cast<int>(winner == win_for(other(side)));
}

}  // namespace mancala
