#include <mancala/game/define.hpp>

#include "games.hpp"
#include "lessons/lessons.hpp"

namespace mancala::games {

using Ayoayo = Rules<TallyStore, SkipOrigin, Relay, FacingPitCapture, MustLeaveSeeds, MajorityWins>;

Definition ayoayo() {
  return define(Ayoayo{},
                {.name = "ayoayo",
                 .title = "Ayoayo",
                 .summary = "Nigeria: relay until an empty pit, and take the one facing it.",
                 .size = {.pits = 6, .seeds = 4},
                 .lessons = ayoayo_lessons(),
                 .nicknames = {"ayo"},
                 .family = families::relays,
                 .difficulty = Difficulty::easy},
                FacingPitCapture::last_seed_option(), MajorityWins::majority_option());
}

}  // namespace mancala::games
