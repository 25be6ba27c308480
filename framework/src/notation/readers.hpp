#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/game/game.hpp>

namespace mancala::detail {

// One reader for each way to write a move. A `length` is that of the word which starts the text,
// or 0 if none does. A `read` throws an `InputError` that gives the cause; it returns a move that
// may be illegal, but has checked whatever else a legal one's word says.

/// `C`, `C-`, `C^` or `=`, perhaps with the seeds that it lifts: `C4`.
std::size_t lettered_length(std::string_view text);
/// The letter's case names the side, unless `side` does.
Move read_lettered(const Game& game, std::string_view word, std::optional<Side> side);

/// A pit's number, `3`; or that and the last seed's, `76`, with `+` for a capture or `x` for a
/// claim.
std::size_t digits_length(std::string_view text);
Move read_digits(const Game& game, std::string_view word, Side side);
/// Whether the word is a pit's number alone.
bool is_pit_number(const Game& game, std::string_view word);

/// The pit's square and the last seed's, `f1c2`: files from South's left, and rank 1 for South.
std::size_t squares_length(std::string_view text);
Move read_squares(const Game& game, std::string_view word);

/// The length of a word in any of those.
std::size_t two_row_length(std::string_view text);

/// A position written as rows, `3,2S,1S,2S/1S,3,2S,3S 20 17 S 50`, as `parse_position` reads it.
std::string from_rows(std::string_view text, int pits);

/// The legal moves that fit a move on four rows, in either of the styles that Bao players use.
/// Where the list has `letters_for_ways`, `>` accepts an offer; otherwise it means right. Offers
/// that it does not answer are declined, unless it is `open_ended`. If none fits, its plainest
/// reading.
std::vector<Move> read_four_row_move(const Game& game, std::string_view word, bool letters_for_ways,
                                     bool open_ended);

}  // namespace mancala::detail
