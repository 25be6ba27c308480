#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include <mancala/board/place.hpp>
#include <mancala/board/side.hpp>

namespace mancala {

/// One player's choice of a pit and of all that follows from it, or the swap; or one pit each when
/// both choose at once.
class Move {
 public:
  /// An offer after this many in one move is declined.
  static constexpr int max_offers = 64;

  constexpr Move(Side side, int pit) { pits_[side] = narrow(pit); }

  static constexpr Move together(int south_pit, int north_pit) {
    Move move(Side::south, south_pit);
    move.pits_.north = narrow(north_pit);
    return move;
  }

  /// `side` exchanges the rows and the stores, under the pie rule.
  static constexpr Move swap(Side side) {
    Move move(side, 0);
    move.pits_[side] = the_swap;
    return move;
  }

  /// The same move with a direction, in a game that gives the choice.
  [[nodiscard]] constexpr Move going(Way way) const {
    Move move = *this;
    move.way_ = way;
    move.names_way_ = true;
    return move;
  }

  /// The same move, accepting also the offer with this number, from 0.
  [[nodiscard]] constexpr Move accepting(int offer) const {
    assert(offer >= 0 && offer < max_offers);
    Move move = *this;
    move.accepted_ |= std::uint64_t{1} << offer;
    return move;
  }

  /// Who chooses in this move.
  [[nodiscard]] constexpr Turn turn() const {
    if (pits_.south == none) {
      return Turn::north;
    }
    return pits_.north == none ? Turn::south : Turn::both;
  }
  /// Its one chooser; South when both choose.
  [[nodiscard]] constexpr Side side() const {
    return pits_.south == none ? Side::north : Side::south;
  }

  /// The pit chosen by `side`, who must take part in the move. The swap has none that a board has.
  [[nodiscard]] constexpr int pit(Side side) const {
    assert(includes(turn(), side));
    return pits_[side];
  }
  /// The share that `side` has in the move.
  [[nodiscard]] constexpr Move part_of(Side side) const {
    return turn() == Turn::both ? Move(side, pit(side)) : *this;
  }

  [[nodiscard]] constexpr bool is_swap() const { return pits_[side()] == the_swap; }
  /// Forward if there was no choice.
  [[nodiscard]] constexpr Way way() const { return way_; }
  [[nodiscard]] constexpr bool accepts(int offer) const {
    return offer < max_offers && (accepted_ >> offer & 1U) != 0;
  }
  /// How many offers there are up to the last that it accepts.
  [[nodiscard]] constexpr int answers() const { return max_offers - std::countl_zero(accepted_); }

  friend constexpr bool operator==(const Move& a, const Move& b) {
    return a.pits_.south == b.pits_.south && a.pits_.north == b.pits_.north && a.way_ == b.way_ &&
           a.accepted_ == b.accepted_;
  }

  // A move from a game knows how it is written.
  [[nodiscard]] constexpr Move detail_on_four_rows_of(int columns) const {
    Move move = *this;
    move.columns_ = static_cast<std::uint8_t>(columns);
    return move;
  }
  [[nodiscard]] constexpr int detail_columns() const { return columns_; }
  [[nodiscard]] constexpr bool detail_names_way() const { return names_way_; }

 private:
  static constexpr std::uint8_t none = UINT8_MAX;
  static constexpr std::uint8_t the_swap = max_pits_a_side + 1;

  /// A wild number becomes one that no board has, so that playing it is an error.
  static constexpr std::uint8_t narrow(int pit) {
    return static_cast<std::uint8_t>(pit >= 0 && pit < max_pits_a_side ? pit : max_pits_a_side);
  }

  BySide<std::uint8_t> pits_{none, none};
  Way way_ = Way::forward;
  bool names_way_ = false;
  std::uint8_t columns_ = 0;  ///< 0 on two rows.
  std::uint64_t accepted_ = 0;
};

}  // namespace mancala
