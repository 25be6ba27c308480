#pragma once

#include <span>
#include <string>
#include <vector>

#include <mancala/game/record.hpp>

#include "record/scanner.hpp"

namespace mancala::ogn {

/// How a record writes its moves.
enum class Form : std::uint8_t {
  none,
  letters,  ///< Or any of the notations for four rows.
  numbers,  ///< Pits' numbers alone.
  digits,   ///< The pit's number and the last seed's.
  squares
};

/// The form of a line's own moves. Each `open` must have its `length`.
Form form_of(std::span<const Token> tokens, const Variant& variant);

/// What a record holds between its tags and its result.
struct MoveText {
  Variation line{};
  std::vector<std::string> warnings{};
  int wrong_gains = 0;  ///< How often a `+n` is not what the move gained, or is missing.
};

/// Plays the main line in `game`. A variation that cannot be played is kept as a comment, with a
/// warning. Throws an `InputError` that names the line and the word.
MoveText play_move_text(std::span<const Token> tokens, Game& game);

}  // namespace mancala::ogn
