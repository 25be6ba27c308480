#pragma once

#include <cassert>
#include <optional>
#include <utility>

#include <mancala/board/pick.hpp>

namespace mancala {

/// One step of a game: a player's pick or, when both choose at once, a pit of each.
class Move {
 public:
  constexpr Move(Pick pick) : first_(pick) {}
  constexpr Move(Side side, int pit) : first_(side, pit) {}

  /// The picks of the two sides, in either order.
  static constexpr Move together(Pick one, Pick other) {
    Move move(one.side() == Side::south ? one : other);
    move.north_pit_ = (one.side() == Side::south ? other : one).pit();
    return move;
  }

  /// Who chooses in this move.
  [[nodiscard]] constexpr Turn turn() const {
    return north_pit_ == none ? turn_of(side()) : Turn::both;
  }
  /// Its one chooser; South when both choose.
  [[nodiscard]] constexpr Side side() const { return first_.side(); }
  [[nodiscard]] constexpr Pick pick() const { return first_; }
  /// The share of `side`, who must take part.
  [[nodiscard]] constexpr Pick pick(Side side) const {
    assert(includes(turn(), side));
    return side == first_.side() ? first_ : Pick(side, north_pit_);
  }
  [[nodiscard]] constexpr int pit(Side side) const { return pick(side).pit(); }
  [[nodiscard]] constexpr bool is_swap() const { return first_.is_swap(); }
  [[nodiscard]] constexpr Way way() const { return first_.way(); }

  friend constexpr bool operator==(const Move&, const Move&) = default;

 private:
  static constexpr int none = -1;

  Pick first_;
  int north_pit_ = none;
};

/// Makes moves of picks, holding the first where both players choose at once.
class PendingMove {
 public:
  /// Nothing until everyone whose turn it is has chosen.
  std::optional<Move> add(Pick pick, Turn turn) {
    if (turn != Turn::both) {
      return pick;
    }
    const std::optional<Pick> first =
        std::exchange(held_, held_ ? std::nullopt : std::optional(pick));
    return first ? std::optional(Move::together(*first, pick)) : std::nullopt;
  }

  [[nodiscard]] const std::optional<Pick>& held() const { return held_; }
  [[nodiscard]] bool has_chosen(Side side) const { return held_ && held_->side() == side; }

 private:
  std::optional<Pick> held_;
};

/// The move made of `choose(side)` for each side whose turn it is, South first.
Move gather_move(Turn turn, const auto& choose) {
  const Pick first = choose(turn == Turn::north ? Side::north : Side::south);
  return turn == Turn::both ? Move::together(first, choose(Side::north)) : Move(first);
}

}  // namespace mancala
