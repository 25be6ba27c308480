#include <mancala/policies/next_pit.hpp>

namespace mancala {

std::optional<NextStep> PrizeBeyondGap::after_handful(const Board& board,
                                                      const HandState& hand) const {
  const Place gap = board.along(hand.place, hand.way);
  if (board.at(gap) > 0) {
    return std::nullopt;
  }
  const Place prize = board.along(gap, hand.way);
  const bool across =
      facing == Facing::always || (facing == Facing::with_prize && board.at(prize) > 0);
  const PitSet taken = (across ? prize | board.facing(prize) : prize) & board.filled();
  if (taken.empty()) {
    return NextStep::stop("the next pit is empty, and nothing lies beyond it");
  }
  const NextStep step =
      NextStep::bank(Capture::take(taken, "the next pit is empty, and the prize lies beyond it"));
  const PitSet left = board.filled() - taken;
  Place next = prize;
  for (int steps = 0; sows_on && steps < 2 * board.pits(); ++steps) {
    next = board.along(next, hand.way);
    if (left.contains(next)) {
      return step.then_lift(next, hand.way);
    }
  }
  return step;
}

std::string PrizeBeyondGap::describe() const {
  std::string rule =
      "If the next pit is empty, capture the pit beyond it, in either row: the prize.";
  if (facing != Facing::never) {
    rule += " Capture the pit that faces the prize too, ";
    rule += facing == Facing::always ? "even if the prize is empty." : "unless the prize is empty.";
  }
  return rule +
         (sows_on
              ? " After a capture, lift the first pit after the prize that has seeds, and sow on."
              : " Your move then ends.");
}

Option<PrizeBeyondGap, PrizeBeyondGap::Facing> PrizeBeyondGap::facing_option() {
  return {"facing",
          &PrizeBeyondGap::facing,
          {{"off", Facing::never, "only the prize is captured"},
           {"always", Facing::always, "the pit facing the prize is captured too"},
           {"with-prize", Facing::with_prize, "the facing pit too, if there is a prize"}}};
}

}  // namespace mancala
