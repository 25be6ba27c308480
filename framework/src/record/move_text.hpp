#pragma once

#include <span>
#include <string>
#include <vector>

#include <mancala/game/game.hpp>
#include <mancala/game/record.hpp>

#include "record/scanner.hpp"

namespace mancala::ogn {

/// What a record holds between its tags and its result.
struct MoveText {
  Variation line{};
  std::vector<std::string> warnings{};
  bool is_numeric = false;  ///< Its moves are written in digits.
  bool is_checked = false;  ///< Its moves say where their last seeds fall.
  bool plays_on = false;    ///< Moves follow the end of the game.
};

/// Whether the token belongs there.
bool is_move_text(const Token& token);

/// Plays the main line in `game`. A variation that cannot be played is kept as a comment, with a
/// warning. Throws an `InputError` that names the line and the word.
MoveText play_move_text(std::span<const Token> tokens, Game& game);

}  // namespace mancala::ogn
