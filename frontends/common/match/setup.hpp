#pragma once

#include "match/match.hpp"

namespace mancala::app {

/// What a menu asks before a match. The person who sets it up is South.
struct Setup {
  explicit Setup(Variant chosen) : variant(std::move(chosen)) {}

  Variant variant;
  std::size_t level = usual_level;  ///< Among `levels()`.
  Names names;                      ///< May be empty.
  Side first = Side::south;
  int rounds = 1;

  /// The boards that the game offers, smallest first.
  [[nodiscard]] std::vector<BoardSize> sizes() const;
  /// Throws `InputError`.
  void resize(BoardSize size);
  /// The game's warning about Hard, if it has one and Hard is chosen.
  [[nodiscard]] std::string warning() const;
  [[nodiscard]] BySide<Player> players() const;
  [[nodiscard]] Match match() const;
};

/// "6 pits, 4 seeds".
std::string tell_size(BoardSize size);

}  // namespace mancala::app
