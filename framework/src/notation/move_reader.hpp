#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/game/game.hpp>

#include "notation/readers.hpp"

namespace mancala::detail {

/// Plays a list of moves one at a time, pairing them where both players choose at once.
class MoveReader {
 public:
  MoveReader(Game& game, FourRowStyle style);

  /// Removes one player's choice from the front of the text, and returns it; empty at the end.
  [[nodiscard]] std::string_view take(std::string_view& text) const;
  /// Takes a choice and plays it. Returns false at the end. Throws an `InputError` that gives the
  /// move's number in the list, the move and the reason.
  bool read(std::string_view& text);
  /// Throws an `InputError` if half of a move made together is left over.
  void finish() const;

 private:
  /// `(10)` is the store of whoever has just moved.
  void check_total(std::string_view word) const;

  Game* game_;
  FourRowStyle style_;
  std::size_t moves_read_ = 0;
  PendingMove pending_;
};

/// The legal moves that begin as one typed choice does. Throws `InputError` if there is none, or it
/// leaves the pit in doubt.
std::vector<Pick> moves_begun_by(const Game& game, std::string_view word, Side side);

}  // namespace mancala::detail
