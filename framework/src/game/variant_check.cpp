#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/variant.hpp>

#include "text/text.hpp"

namespace mancala {

namespace {

void check_seeds(const Variant& variant, const Board& board) {
  const int stored = board.at(Place::own_store()) + board.at(Place::opponent_store());
  int total = stored;
  for (const Place pit : board.filled()) {
    total += board.at(pit);
  }
  if (total > max_seeds) {
    throw InputError(
        fmt::format("the position holds {} seeds; a game holds at most {}", total, max_seeds));
  }
  if (!((board.filled() | board.closed()) - board.all_pits()).empty() ||
      !(board.filled() & board.closed()).empty()) {
    throw InputError("the position has seeds in a closed pit, or uses a pit beyond its rows");
  }
  if (stored > 0 && !variant.traits().has_stores) {
    throw InputError(fmt::format(
        "{} keeps no seeds off the board, so the last two counts of a position must be 0",
        variant.name()));
  }
}

void check_marks(const Variant& variant, const Board& board) {
  const auto known = [&](char symbol) {
    const auto mark = std::ranges::find(variant.marks(), symbol, &MarkInfo::symbol);
    if (mark == variant.marks().end()) {
      throw InputError(fmt::format("the position has the mark '{}', which {} does not use", symbol,
                                   variant.name()));
    }
    return *mark;
  };
  if (board.turn_mark() != 0) {
    known(board.turn_mark());
  }
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    for (const Place pit : board.marked(letter)) {
      if (const MarkInfo mark = known(letter); !(mark.pits & board.filled()).contains(pit)) {
        throw InputError(fmt::format("pit {} cannot have the mark '{}' ({}) in this position",
                                     name_of({pit, board.mover()}, board), letter, mark.meaning));
      }
    }
  }
}

}  // namespace

void Variant::check(const Position& position) const {
  const Board& board = position.board();
  if (board.columns() != size().pits || board.rows() != traits().rows) {
    throw InputError(fmt::format("the position has {} rows of {}, but {} has {} of {}",
                                 board.rows(), support::counted(board.columns(), "pit"), name(),
                                 traits().rows, size().pits));
  }
  check_seeds(*this, board);
  if (board.has_marks()) {
    check_marks(*this, board);
  }
  if (position.turn() == Turn::both && !traits().opens_together) {
    throw InputError(
        fmt::format("the position ends in B, but {} does not open together; use S or N", name()));
  }
  for (const Side side : sides) {
    if (const std::string fault =
            detail_referee().rules().sole<ask::fault>(std::string(), board.seen_by(side));
        !fault.empty()) {
      throw InputError(fmt::format("the position's x is not valid in {}: {}", name(), fault));
    }
  }
}

}  // namespace mancala
