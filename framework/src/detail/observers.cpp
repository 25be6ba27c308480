#include <mancala/detail/observers.hpp>

namespace mancala::detail {

void Recorder::report(Event::Kind kind, const Board& board, Place place, int seeds,
                      std::string_view why) {
  if (kind == Event::Kind::end) {
    // A move that was earned is void once the game is over.
    std::erase_if(*events_,
                  [](const Event& each) { return each.kind == Event::Kind::earned_move; });
  }
  events_->push_back({kind, board.mover(), Spot(place, board.mover()), seeds, why, tick_});
}

}  // namespace mancala::detail
