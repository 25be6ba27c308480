#include <mancala/policies/capture.hpp>
#include <mancala/policies/closed_pits.hpp>

namespace mancala {

std::optional<Board> BurntPits::next_round(const Board& last, BoardSize size) {
  Board next = Board(size.pits).seen_by(last.mover());
  for (const Board& owner : {last, last.turned()}) {
    int left = owner.at(Place::own_store()) + owner.seeds_in(owner.filled().own());
    if (left < size.seeds) {
      return std::nullopt;
    }
    for (int pit = size.pits - 1; pit >= 0; --pit) {
      if (left >= size.seeds) {
        next.add(Place::own(pit), size.seeds);
        left -= size.seeds;
      } else {
        next.close(Place::own(pit));
      }
    }
    next.add(Place::own_store(), left);
    next = next.turned();
  }
  return next;
}

std::string BurntPits::describe() const {
  return std::string(
             "In a match of several rounds, refill your row from your store after each round, "
             "starting next to the store. Pits that you cannot fill are burnt for that round, and "
             "both players skip them. The ") +
         (winner_goes_first ? "winner" : "loser") +
         " of a round starts the next. The match ends after the agreed rounds, or when a player "
         "cannot fill one pit; whoever then holds more seeds wins it.";
}

Option<BurntPits, bool> BurntPits::next_round_option() {
  return {"next-round",
          &BurntPits::winner_goes_first,
          {{"loser", false, "the loser of a round starts the next"},
           {"winner", true, "the winner of a round starts the next"}}};
}

std::string_view ClaimedPits::fault(const Board& board) {
  const PitSet claims = board.closed().opponent();
  return claims.empty() ? "" : ClaimCapture::why_not(board, *claims.begin());
}

std::string ClaimedPits::describe() {
  return "A claimed pit is still sown, and each seed that falls there goes to the claimer's store.";
}

}  // namespace mancala
