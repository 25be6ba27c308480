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
Pick read_lettered(const Game& game, std::string_view word, std::optional<Side> side);

/// A pit's number, `3`; or that and the last seed's, `76`, with `+` for a capture or `x` for a
/// claim.
std::size_t digits_length(std::string_view text);
Pick read_digits(const Game& game, std::string_view word, Side side);
/// Whether the word is a pit's number alone.
bool is_pit_number(int pits, std::string_view word);

/// The pit's square and the last seed's, `f1c2`: files from South's left, and rank 1 for South.
std::size_t squares_length(std::string_view text);
Pick read_squares(const Game& game, std::string_view word);

/// The length of a word in any of those.
std::size_t two_row_length(std::string_view text);

/// A position written as rows, as `parse_position` reads it. It is PlayStrategy's
/// `3,2S,1S,2S/1S,3,2S,3S 20 17 S 50`, or 9Q's `9,9,…/9,9,… 0,0 -,- w 0`.
std::string from_rows(std::string_view text, int pits);

/// How a list writes moves on four rows.
struct FourRowStyle {
  explicit FourRowStyle(std::string_view list)
      : has_letters_for_ways(list.find_first_of("LRlr") != std::string_view::npos),
        has_squares(list.find_first_of("cdefgh") != std::string_view::npos &&
                    list.find_first_of("<>") != std::string_view::npos) {}

  bool has_letters_for_ways;  ///< Then `>` accepts an offer; otherwise it means right.
  bool has_squares;           ///< `f2`: files from South's left, and ranks from South's back row.
};

/// The legal moves that fit a move on four rows. Offers that it does not answer are declined,
/// unless it is `open_ended`. If none fits, its plainest reading.
std::vector<Pick> read_four_row_move(const Game& game, std::string_view word, FourRowStyle style,
                                     bool open_ended);

}  // namespace mancala::detail
