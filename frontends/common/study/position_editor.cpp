#include "study/position_editor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

namespace mancala::app {

void PositionEditor::apply(Tool tool, Spot spot) {
  const Place place = spot.seen_by(board_.mover());
  if (board_.closed().contains(place)) {
    reopen(place);
  } else if (tool == Tool::add) {
    if (board_.total_seeds() == max_seeds) {
      throw InputError(
          tr_count("a game holds at most {n} seed", "a game holds at most {n} seeds", max_seeds));
    }
    board_.add(place, 1);
  } else if (tool == Tool::remove) {
    board_.add(place, -std::min(1, board_.at(place)));
  } else if (tool == Tool::empty || !place.is_store()) {
    board_.add(place, -board_.at(place));
    if (tool == Tool::close) {
      board_.close(place);
    }
  }
  board_.unmark(board_.all_pits() - board_.filled());
}

void PositionEditor::reopen(Place pit) {
  const Board old = board_;
  clear();
  board_.set_both_choose(old.both_choose());
  for (const Place each : old.filled()) {
    board_.add(each, old.at(each));
  }
  for (const Place store : {Place::own_store(), Place::opponent_store()}) {
    board_.add(store, old.at(store));
  }
  for (const Place each : old.closed() - pit) {
    board_.close(each);
  }
}

void PositionEditor::pass_turn() {
  const Turn turn = position().turn();
  board_ = board_.seen_by(turn == Turn::south ? Side::north : Side::south);
  board_.set_both_choose(turn == Turn::north && variant_.traits().opens_together);
  board_.set_turn_mark(0);
}

}  // namespace mancala::app
