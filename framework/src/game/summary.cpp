#include <mancala/game/summary.hpp>

namespace mancala {

int Summary::seeds_captured() const {
  int seeds = 0;
  for (const Pile& pile : captured) {
    seeds += pile.seeds;
  }
  return seeds;
}

Summary summarise(const Events& events, Side side) {
  Summary summary;
  for (const Event& event : events) {
    if (event.side != side) {
      continue;
    }
    const Summary::Pile pile{event.spot, event.seeds};
    switch (event.kind) {
      case Event::Kind::lift:
        summary.lifted.push_back(pile);
        break;
      case Event::Kind::drop:
        ++summary.drops;
        summary.stored += event.spot.is_store() ? 1 : 0;
        break;
      case Event::Kind::drain:
        summary.drained += event.seeds;
        break;
      case Event::Kind::land:
        summary.landing = pile;
        break;
      case Event::Kind::capture:
        summary.captured.push_back(pile);
        summary.why = event.why;
        break;
      case Event::Kind::claim:
        summary.claimed = event.spot;
        break;
      case Event::Kind::refusal:
        summary.refused = true;
        summary.why = event.why;
        break;
      case Event::Kind::earned_move:
        summary.earned_move = true;
        break;
      case Event::Kind::cut_short:
        summary.cut_short = true;
        break;
      case Event::Kind::sweep:
        summary.swept += event.seeds;
        break;
      case Event::Kind::pass:
      case Event::Kind::end:
        break;
    }
  }
  return summary;
}

}  // namespace mancala
