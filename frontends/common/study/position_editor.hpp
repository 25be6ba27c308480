#pragma once

#include <cstdint>
#include <utility>

#include <mancala/game/game.hpp>

namespace mancala::app {

/// A position that is being set up seed by seed. It need not be valid until it is used.
class PositionEditor {
 public:
  enum class Tool : std::uint8_t { add, remove, empty, close };

  PositionEditor(Variant variant, const Position& position)
      : variant_(std::move(variant)), board_(position.board()) {}

  [[nodiscard]] const Variant& variant() const { return variant_; }
  [[nodiscard]] Position position() const { return Position(board_); }
  /// Throws an `InputError` that says what the rules do not allow.
  [[nodiscard]] Game game() const { return {variant_, position()}; }

  /// `close` also opens a closed pit. Throws `InputError`.
  void apply(Tool tool, Spot spot);
  /// To South, North and, in a game that opens so, both.
  void pass_turn();
  void clear() { board_ = board_.emptied().seen_by(board_.mover()); }
  void restart() { board_ = variant_.start().board(); }

 private:
  void reopen(Place pit);

  Variant variant_;
  Board board_;
};

}  // namespace mancala::app
