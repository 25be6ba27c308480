#include <mancala/policies/end_pits.hpp>
#include <mancala/policies/house.hpp>

#include "wording/terms.hpp"

namespace mancala {

PitSet EndPitCapture::prey(const Board& board) {
  PitSet landings = board.at(Place::own_store()) > 0 ? board.filled() : PitSet();
  for (const Place pit : landings.empty() ? (board.filled() - board.holding(1)).own() : PitSet()) {
    if (const int seeds = board.at(pit); seeds < board.pits()) {
      landings |= board.along(pit, Way::forward, seeds) | board.along(pit, Way::backward, seeds);
    }
  }
  PitSet faced;
  for (const Place pit : (landings & board.filled() & board.front_rows()).own()) {
    faced |= board.facing(pit);
  }
  return faced & board.filled();
}

std::string EndPitCapture::describe() {
  return tr(
      "But if the first handful of your move ends among other seeds in your front row, and the "
      "pit facing it has seeds, capture that facing pit. Sow its seeds from an end pit of your "
      "front row, inwards: from the nearer end if you captured in the two outer pits on either "
      "side, and otherwise from the end that keeps your direction. Later handfuls of that move "
      "capture in the same way. If the first handful captures nothing, or goes right round, it "
      "is a move without a capture to its end.");
}

PitSet Block::marked_after_move(const Board& board, const HandState& hand) const {
  const PitSet due = is_duty ? board.marked(mark).own() : PitSet();
  if (hand.captured > 0 || hand.from_store) {
    return due;
  }
  const PitSet threatened = EndPitCapture::prey(board);
  const PitSet front = (board.filled() & board.front_rows()).opponent();
  const bool spared =
      threatened.size() != 1 || threatened == front || threatened == front - board.holding(1) ||
      House::works(board, *threatened.begin()) || !EndPitCapture::prey(board.turned()).empty();
  return spared ? due : due | threatened;
}

std::string Block::describe() const {
  return wording::paragraph(
      {tr("If you lift a pit and capture nothing, and then threaten exactly one pit while your "
          "opponent threatens none, that pit is blocked: their next move may not start from it, "
          "and stops if a handful ends in it. A house of six or more is never blocked, nor the "
          "only front pit with seeds, nor the only one that can be lifted."),
       is_duty ? tr("With your next move you must capture the blocked pit, if you can.") : ""});
}

std::string FrontRowFirst::describe() {
  return tr(
      "A move without a capture must start in the front row if it can, and may not set off into "
      "the back row from the only front pit that has seeds.");
}

}  // namespace mancala
