#include <mancala/game/define.hpp>

#include "games.hpp"
#include "lessons/lessons.hpp"

namespace mancala::games {

/// The Oware Society's rules.
using NamNam = Rules<TallyStore, Relay, CaptureInPassing, MustLeaveSeeds, LastCapturerTakesRest>;

Definition nam_nam() {
  return define(NamNam{CaptureInPassing{.mover_takes_last = true}},
                {.name = "nam-nam",
                 .title = "Nam-nam",
                 .summary = "Ghana: every four is taken as it is made.",
                 .size = {.pits = 6, .seeds = 4},
                 .lessons = nam_nam_lessons(),
                 .family = families::relays,
                 .difficulty = Difficulty::easy});
}

}  // namespace mancala::games
