#include <vector>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "text/text.hpp"

namespace mancala {
namespace {

/// The pits and stores in the order in which a position lists them.
std::vector<Spot> spots_in_order(int pits) {
  std::vector<Spot> spots;
  for (const Side side : sides) {
    for (int pit = 0; pit < pits; ++pit) {
      spots.emplace_back(side, pit);
    }
  }
  spots.push_back(Spot::store(Side::south));
  spots.push_back(Spot::store(Side::north));
  return spots;
}

std::vector<std::string_view> position_fields(std::string_view text, int pits) {
  auto fields = support::split(text, '-');
  for (std::size_t i = 0; i + 1 < fields.size(); ++i) {
    if (fields[i].empty() && support::to_number(fields[i + 1])) {
      throw InputError(fmt::format(
          "the position has a negative count or a doubled hyphen, '-{}'; counts run from 0 to {}",
          fields[i + 1].substr(0, 20), max_seeds));
    }
  }
  if (const int wanted = 2 * pits + 3; std::ssize(fields) != wanted) {
    throw InputError(fmt::format(
        "the position has {} but needs {}, joined by hyphens: {} for South, {} for North, "
        "South's store, North's store and who moves",
        support::counted(std::ssize(fields), "field"), wanted, support::counted(pits, "pit"),
        pits));
  }
  return fields;
}

}  // namespace

char letter_of(Spot pit) {
  return static_cast<char>((pit.owner() == Side::south ? 'A' : 'a') + pit.pit());
}

std::optional<Spot> pit_of(char letter) {
  for (const Side side : sides) {
    if (const int pit = letter - letter_of({side, 0}); pit >= 0 && pit < max_pits) {
      return Spot(side, pit);
    }
  }
  return std::nullopt;
}

std::string to_string(Move move) {
  std::string text;
  for (const Side side : sides) {
    if (includes(move.turn(), side)) {
      text += letter_of({side, move.pit(side)});
    }
  }
  return text;
}

std::string to_string(std::span<const Move> moves, std::string_view separator) {
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) {
      text += separator;
    }
    text += to_string(move);
  }
  return text;
}

std::string to_string(const Position& position) {
  std::string text;
  for (const Spot spot : spots_in_order(position.pits())) {
    text += position.is_closed(spot) ? "x" : std::to_string(position.at(spot));
    text += '-';
  }
  return text + (position.turn() == Turn::both ? 'B' : name_of(position.board().mover()).front());
}

Position parse_position(std::string_view text, int pits) {
  const auto fields = position_fields(text, pits);
  Board board(pits);
  int total = 0;
  auto field = fields.begin();
  for (const Spot spot : spots_in_order(pits)) {
    const std::string_view count = *field++;
    if (!spot.is_store() && support::folded(count) == "x") {
      board.close(spot.seen_by(Side::south));
      continue;
    }
    const std::string name = spot.is_store() ? fmt::format("{}'s store", name_of(spot.owner()))
                                             : fmt::format("pit {}", letter_of(spot));
    const auto seeds = static_cast<int>(support::number_between(name, count, 0, max_seeds));
    board.add(spot.seen_by(Side::south), seeds);
    total += seeds;
  }
  if (total > max_seeds) {
    throw InputError(
        fmt::format("the position holds {} seeds; a game holds at most {}", total, max_seeds));
  }
  const std::string turn = support::folded(*field);
  if (turn != "s" && turn != "n" && turn != "b") {
    throw InputError(fmt::format("the position must end in who moves: S, N or B (both), not {}",
                                 support::quote(*field)));
  }
  board.set_both_choose(turn == "b");
  return Position(turn == "n" ? board.turned() : board);
}

}  // namespace mancala
