#include <mancala/game/define.hpp>

#include "games.hpp"

namespace mancala::games {

using Avalanche = Rules<SownStore, SweepWhenRowEmpties, Relay>;

Definition avalanche() {
  return define(Avalanche{},
                {.name = "avalanche",
                 .title = "Avalanche",
                 .summary = "Played online: Kalah's board with relays and no captures.",
                 .size = {.pits = 6, .seeds = 4},
                 .hard_warning = "In Avalanche, Hard can win in one long turn.",
                 .family = families::stores,
                 .difficulty = Difficulty::easy});
}

}  // namespace mancala::games
