#include <vector>

#include <mancala/detail/turns.hpp>

namespace mancala::detail {

void swap_sides(Board& board, Recorder* recorder) {
  board.set_turn_mark(0);
  const Board swapped = board.turned().renamed();
  if (recorder != nullptr) {
    // Only lifts and drops may move seeds, so the exchange is told as those.
    recorder->report(Event::Kind::swap, board);
    std::vector<Place> places{Place::own_store(), Place::opponent_store()};
    for (const Place pit : board.all_pits()) {
      places.push_back(pit);
    }
    for (const Place place : places) {
      if (const int surplus = board.at(place) - swapped.at(place); surplus > 0) {
        recorder->report(Event::Kind::lift, board, place, surplus);
      }
    }
    recorder->tick();
    for (const Place place : places) {
      for (int lack = swapped.at(place) - board.at(place); lack > 0; --lack) {
        recorder->report(Event::Kind::drop, board, place, 1);
      }
    }
  }
  board = swapped.turned();
}

}  // namespace mancala::detail
