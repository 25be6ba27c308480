#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/summary.hpp>

#include "notation/readers.hpp"
#include "text/text.hpp"

namespace mancala::detail {
namespace {

bool is_square(std::string_view text) {
  return text.size() >= 2 && text[0] >= 'a' && text[0] < 'a' + max_pits &&
         (text[1] == '1' || text[1] == '2');
}

Spot pit_on(std::string_view square, int pits) {
  const int file = square[0] - 'a';
  if (file >= pits) {
    throw InputError("there is no square " + std::string(square.substr(0, 2)));
  }
  return square[1] == '1' ? Spot(Side::south, file) : Spot(Side::north, pits - 1 - file);
}

/// Each pit's field, from the left.
std::vector<std::string> fields_of_row(std::string_view row, int pits) {
  std::vector<std::string> fields;
  for (const std::string_view given : support::split(row, ',')) {
    const std::string item = support::folded(given);
    if (item == "t") {
      fields.emplace_back("x");
    } else if (item.ends_with('s')) {
      fields.push_back(std::to_string(
          support::number_between("a pit's seeds", item.substr(0, item.size() - 1), 0, max_seeds)));
    } else {
      fields.insert(fields.end(),
                    static_cast<std::size_t>(
                        support::number_between("a run of empty pits", item, 1, max_pits)),
                    "0");
    }
    if (std::ssize(fields) > pits) {
      break;
    }
  }
  if (std::ssize(fields) != pits) {
    throw InputError(fmt::format("the row {} does not have {}", support::quote(row),
                                 support::counted(pits, "pit")));
  }
  return fields;
}

}  // namespace

std::size_t squares_length(std::string_view text) {
  return is_square(text) && is_square(text.substr(2)) ? 4 : 0;
}

Move read_squares(const Game& game, std::string_view word) {
  const int pits = game.position().pits();
  const Spot pit = pit_on(word, pits);
  const Move move(pit.owner(), pit.pit());
  if (!game.why_not(move)) {
    const auto landing = summarise(game.preview_alone(move), pit.owner()).landing;
    if (!landing || landing->pit != pit_on(word.substr(2), pits)) {
      throw InputError(fmt::format("its last seed does not fall in {}", word.substr(2)));
    }
  }
  return move;
}

std::string from_rows(std::string_view text, int pits) {
  const auto words = support::words(text);
  const auto rows = support::split(words.front(), '/');
  if (rows.size() != 2 || words.size() < 4 || words.size() > 5 ||
      (words.size() == 5 && !support::to_number(words[4]))) {
    throw InputError(
        "a position in rows is North's row, a slash and South's row; then South's store, North's "
        "store, who moves and perhaps the move's number");
  }
  const std::vector<std::string> north = fields_of_row(rows[0], pits);
  return fmt::format("{}-{}-{}-{}-{}", fmt::join(fields_of_row(rows[1], pits), "-"),
                     fmt::join(north.rbegin(), north.rend(), "-"), words[1], words[2], words[3]);
}

}  // namespace mancala::detail
