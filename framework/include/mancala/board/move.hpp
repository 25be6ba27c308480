#pragma once

#include <cassert>
#include <cstdint>

#include <mancala/board/place.hpp>
#include <mancala/board/side.hpp>

namespace mancala {

/// One player's choice of a pit, or one choice each when both choose at once.
class Move {
 public:
  constexpr Move(Side side, int pit) { pits_[side] = narrow(pit); }
  static constexpr Move together(int south_pit, int north_pit) {
    Move move(Side::south, south_pit);
    move.pits_.north = narrow(north_pit);
    return move;
  }

  /// Who chooses in this move.
  [[nodiscard]] constexpr Turn turn() const {
    if (pits_.south == none) {
      return Turn::north;
    }
    return pits_.north == none ? Turn::south : Turn::both;
  }
  /// The pit chosen by `side`, who must take part in the move.
  [[nodiscard]] constexpr int pit(Side side) const {
    assert(includes(turn(), side));
    return pits_[side];
  }

  friend bool operator==(const Move&, const Move&) = default;

 private:
  static constexpr std::uint8_t none = UINT8_MAX;
  /// A wild number becomes one that no board has, so that playing it is an error.
  static constexpr std::uint8_t narrow(int pit) {
    return static_cast<std::uint8_t>(pit >= 0 && pit < max_pits ? pit : max_pits);
  }

  BySide<std::uint8_t> pits_{none, none};
};

}  // namespace mancala
