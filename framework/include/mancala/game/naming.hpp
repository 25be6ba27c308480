#pragma once

#include <span>
#include <string>
#include <vector>

#include <mancala/game/game.hpp>

namespace mancala {

// Pits and moves as a game's own players write them, for showing to people.

/// Whether the game has `Notation::digits`, and a board on which that works.
bool uses_digits(const Variant& variant);

/// `C`, `A3` or, in digits, `3`.
std::string label_of(Spot pit, const Variant& variant);

/// One player's legal choice: as `to_string` gives it or, in digits, `76` or `68X`.
std::string written(const Game& game, Move choice);

/// The same for moves that would follow one another.
std::vector<std::string> written(Game game, std::span<const Move> line);

/// A move in a list. An earned move has the number of the one that earned it.
struct ListedMove {
  int number = 0;
  bool starts_number = false;
  bool is_norths = false;
  std::string text;
  std::string
      gain{};  ///< `+2` for seeds that it stored or, in digits, `(10)` for the store after it.

  /// `18. 76` or `18... 98`.
  [[nodiscard]] std::string label() const;
};

/// The game's moves from the one with index `first`.
std::vector<ListedMove> listed_moves(const Game& game, std::size_t first = 0);

}  // namespace mancala
