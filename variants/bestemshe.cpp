#include <mancala/game/define.hpp>

#include "games.hpp"

namespace mancala::games {

using Bestemshe = Rules<TallyStore, EvenCapture, MajorityWins, FirstSeedBack>;

Definition bestemshe() {
  return define(Bestemshe{}, {.name = "bestemshe",
                              .title = "Bestemshe",
.aliases = {"бестемше"},
                              .summary = "Kazakhstan: a small, quick game of even counts.",
                              .size = {.pits = 5, .seeds = 5},
                              .family = families::counts,
                              .difficulty = Difficulty::easy,
                              .look = {.seeds_in_pairs = true},
                              .notation = Notation::digits});
}

}  // namespace mancala::games
