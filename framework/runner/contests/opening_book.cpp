#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/game/record.hpp>
#include <mancala/runner/opening_book.hpp>

#include "files/files.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {
namespace {

/// A tag, or a move's number other than the first, shows that a game may run over several lines.
bool is_part_of_a_record(std::string_view line) {
  const auto number = support::to_number(line.substr(0, line.find('.')));
  return line.starts_with('[') || (line.find('.') != std::string_view::npos && number > 1);
}

Game opening_from(const Record& record, const Variant& variant, std::size_t most_moves) {
  if (record.variant != variant) {
    throw InputError(
        fmt::format("it is a game of {}, not of {}", record.variant.name(), variant.name()));
  }
  if (!record.warnings.empty()) {
    throw InputError(record.warnings.front());
  }
  Game game(variant, record.start);
  for (const Move move : std::span(record.moves).first(std::min(most_moves, record.moves.size()))) {
    game.play(move);
  }
  if (game.is_over()) {
    throw InputError("the game is over there; --opening N keeps only its first N moves");
  }
  return game;
}

}  // namespace

std::vector<Game> load_openings(const std::filesystem::path& file, const Catalog& catalog,
                                const Variant& variant, std::size_t most_moves,
                                std::string_view encoding) {
  std::vector<Game> openings;
  std::string place;
  try {
    const std::string text = support::plain_lines(
        support::DecodedText(support::read_file(file, max_record_bytes), encoding).text);
    const auto lines = support::split(text, '\n');
    const bool has_records = std::ranges::any_of(lines, is_part_of_a_record);
    for (const Record& record :
         has_records ? read_records(text, catalog, variant) : std::vector<Record>()) {
      place = fmt::format(", game {}", openings.size() + 1);
      openings.push_back(opening_from(record, variant, most_moves));
    }
    for (std::size_t index = 0; index < lines.size() && !has_records; ++index) {
      place = fmt::format(", line {}", index + 1);
      if (!lines[index].empty() && !lines[index].starts_with('#')) {
        for (const Record& record : read_records(lines[index], catalog, variant)) {
          openings.push_back(opening_from(record, variant, most_moves));
        }
      }
    }
  } catch (const std::runtime_error& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(
        !place.empty() && cause.starts_with("line 1: ") ? std::string_view("line 1: ").size() : 0);
    throw InputError(fmt::format("{}{}: {}", file.string(), place, cause));
  }
  if (openings.empty()) {
    throw InputError(file.string() + " holds no opening");
  }
  return openings;
}

}  // namespace mancala
