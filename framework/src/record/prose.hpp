#pragma once

#include <string>
#include <vector>

#include "record/scanner.hpp"

// What lies between the games of a file: titles and paragraphs, which are not read.
namespace mancala::ogn {

/// The text with `\n` line ends, and with a spreadsheet's quotes taken off its tags. Every byte
/// keeps its place.
std::string tidied(std::string text);

/// Moves to the start of the next game, with tags or without, or to the end. Returns a warning for
/// each passage that it skips and that may be moves. In a file with no tags, such a passage is a
/// game.
std::vector<std::string> skip_prose(Scanner& scanner, bool file_has_tags);

/// The length of the position that starts the text, as in `4-4-…-S moves F`; 0 if none does.
std::size_t bare_position_length(std::string_view text);

/// Moves past a game that starts here and cannot be read.
void skip_game(Scanner& scanner);

/// Whether a tag comes anywhere outside a comment.
bool has_tags(std::string_view text);

}  // namespace mancala::ogn
