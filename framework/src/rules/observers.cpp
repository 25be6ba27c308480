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

void Recorder::audit(const Board& board, const Capture& capture, Place landing, Closure closure) {
  const PitSet pits = capture.taken() | capture.given();
  // A closed pit counts as empty to the pit that faces it, so a rule may name it along with that.
  PitSet faced;
  for (const Place pit : ((pits | landing) & board.all_pits()) - board.closed()) {
    faced |= board.facing(pit);
  }
  if (Access::names_a_store(pits)) {
    complain("a capture takes a store");
  } else if (!(pits - board.all_pits()).empty()) {
    complain("a capture takes a pit that is off the board");
  } else if (!((pits & board.closed()) - faced).empty()) {
    complain("a capture takes a closed pit");
  } else if (!capture.claimed().empty() && closure != Closure::drained) {
    complain("a capture claims a pit, but the rules have no `ClaimedPits`");
  }
}

}  // namespace mancala::detail
