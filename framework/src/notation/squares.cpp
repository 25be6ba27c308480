#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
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
    throw InputError(tr("there is no square {square}", {{"square", square.substr(0, 2)}}));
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
      fields.push_back(std::to_string(support::number_between(
          tr_as("name", "a pit's seeds"), item.substr(0, item.size() - 1), 0, max_seeds)));
    } else {
      fields.insert(fields.end(),
                    static_cast<std::size_t>(support::number_between(
                        tr_as("name", "a run of empty pits"), item, 1, max_pits)),
                    "0");
    }
    if (std::ssize(fields) > pits) {
      break;
    }
  }
  if (std::ssize(fields) != pits) {
    throw InputError(
        tr_count("the row {row} does not have {n} pit, where 4S is a pit of four seeds and 4 is "
                 "four empty pits",
                 "the row {row} does not have {n} pits, where 4S is a pit of four seeds and 4 is "
                 "four empty pits",
                 pits, {{"row", support::quote(row)}}));
  }
  return fields;
}

}  // namespace

std::size_t squares_length(std::string_view text) {
  return is_square(text) && is_square(text.substr(2)) ? 4 : 0;
}

Pick read_squares(const Game& game, std::string_view word) {
  const int pits = game.position().pits();
  const Spot pit = pit_on(word, pits);
  const Pick move(pit.owner(), pit.pit());
  if (!game.why_not(move)) {
    const auto landing = summarise(game.preview_alone(move), pit.owner()).landing;
    if (!landing || landing->pit != pit_on(word.substr(2), pits)) {
      throw InputError(tr("its last seed does not fall in {square}", {{"square", word.substr(2)}}));
    }
  }
  return move;
}

namespace {

/// South's pits and North's, each in sowing order; the stores; the pit that each player has
/// claimed; and `w` or `b`.
std::string from_counts(std::span<const std::string_view> words, int pits) {
  const auto rows = support::split(words[0], '/');
  const auto stores = support::split(words[1], ',');
  const auto claims = support::split(words[2], ',');
  if (claims.size() != 2 || (words[3] != "w" && words[3] != "b")) {
    throw InputError(tr("such a position has two rows, two stores, two claims, and then w or b"));
  }
  std::string text;
  for (std::size_t row = 0; row < 2; ++row) {
    auto counts = support::split(rows[row], ',');
    if (std::ssize(counts) != pits) {
      throw InputError(tr_count("the row {row} has {n} pit, not {wanted}",
                                "the row {row} has {n} pits, not {wanted}", std::ssize(counts),
                                {{"row", support::quote(rows[row])}, {"wanted", pits}}));
    }
    if (const std::string_view claim = claims[1 - row]; claim != "-") {
      std::string_view& count = counts[static_cast<std::size_t>(
          support::number_between(tr_as("name", "a claim"), claim, 1, pits) - 1)];
      if (support::to_number(count).value_or(0) > 0) {
        throw InputError(tr("pit {claim} is claimed, so it can hold no seeds", {{"claim", claim}}));
      }
      count = "x";
    }
    text += fmt::format("{}-", fmt::join(counts, "-"));
  }
  return fmt::format("{}{}-{}", text, fmt::join(stores, "-"), words[3] == "w" ? 'S' : 'N');
}

}  // namespace

std::string from_rows(std::string_view text, int pits) {
  const auto words = support::words(text);
  const auto rows = support::split(words.front(), '/');
  if (rows.size() != 2 || words.size() < 4 || words.size() > 5 ||
      (words.size() == 5 && !support::to_number(words[4]))) {
    throw InputError(tr(
        "a position in rows is North's row, a slash and South's row; then South's store, North's "
        "store, who moves and perhaps the move's number"));
  }
  if (support::split(words[1], ',').size() == 2) {
    return from_counts(words, pits);
  }
  const std::vector<std::string> north = fields_of_row(rows[0], pits);
  return fmt::format("{}-{}-{}-{}-{}", fmt::join(fields_of_row(rows[1], pits), "-"),
                     fmt::join(north.rbegin(), north.rend(), "-"), words[1], words[2], words[3]);
}

}  // namespace mancala::detail
