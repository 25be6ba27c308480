#pragma once

#include <optional>

#include <mancala/game/game.hpp>

namespace mancala::detail {

/// Plays pit letters one at a time, pairing them where both players choose at once.
class MoveReader {
 public:
  explicit MoveReader(Game& game) : game_(&game) {}

  /// Throws an `InputError` that gives the move's number in the list, the move and the reason.
  void read(char letter);
  /// Throws an `InputError` if half of a move made together is left over.
  void finish() const;

 private:
  [[noreturn]] void fail(char letter, std::string_view reason) const;

  Game* game_;
  std::size_t moves_read_ = 0;
  std::optional<Spot> south_choice_;
};

}  // namespace mancala::detail
