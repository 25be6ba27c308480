#include <mancala/detail/observers.hpp>

namespace mancala::detail {

void Recorder::report(Event::Kind kind, const Board& board, Place place, int seeds,
                      std::string_view why) {
  events_->push_back({kind, board.mover(), Spot(place, board.mover()), seeds, why, tick_});
}

}  // namespace mancala::detail
