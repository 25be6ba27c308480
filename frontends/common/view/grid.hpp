#pragma once

#include <mancala/game/variant.hpp>

namespace mancala::view {

/// Counted from the top left.
struct Cell {
  int row = 0;
  int column = 0;
};

/// Which cell each pit has. The stores have the first and the last column to themselves.
class Grid {
 public:
  /// `near` is the side at the bottom.
  Grid(const Variant& variant, Side near)
      : rows_(variant.traits().rows),
        columns_(variant.size().pits),
        near_(near),
        is_clockwise_(variant.about().direction == Direction::clockwise && rows_ == 2) {}

  [[nodiscard]] Side near() const { return near_; }
  /// Whether that side's pits are in order from the left.
  [[nodiscard]] bool runs_rightwards(Side side) const { return (side == near_) != is_clockwise_; }
  [[nodiscard]] bool sets_off_rightwards(Spot pit, Way way) const {
    const bool in_front_of_four = rows_ == 4 && pit.pit() < columns_;
    return (runs_rightwards(pit.owner()) != in_front_of_four) == (way == Way::forward);
  }

  /// On a board that lies across the screen.
  [[nodiscard]] Cell across(Spot spot) const {
    const int along = spot.is_store() ? columns_ : spot.pit() % columns_;
    const int out = spot.is_store() ? 0 : spot.pit() / columns_;
    return {spot.owner() == near_ ? rows_ / 2 + out : rows_ / 2 - 1 - out,
            runs_rightwards(spot.owner()) ? 1 + along : columns_ - along};
  }

  /// On a board that stands upright, turned so that the near store is at the bottom.
  [[nodiscard]] Cell upright(Spot spot) const {
    const auto [row, column] = across(spot);
    return is_clockwise_ ? Cell{columns_ + 1 - column, row} : Cell{column, rows_ - 1 - row};
  }
  [[nodiscard]] bool right_becomes_down() const { return !is_clockwise_; }

 private:
  int rows_;
  int columns_;
  Side near_;
  bool is_clockwise_;
};

}  // namespace mancala::view
