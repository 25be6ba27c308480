#include <mancala/game/define.hpp>

#include "games.hpp"

namespace mancala::games {

using Sungka =
    Rules<SownStore, FacingPitCapture, SweepWhenRowEmpties, Relay, OpenTogether, BurntPits>;

Definition sungka() {
  return define(Sungka{SweepWhenRowEmpties{.passes = true}},
                {.name = "sungka",
                 .title = "Sungka",
                 .summary = "The Philippines: Congkak's relays, but any move can capture.",
                 .size = {.pits = 7, .seeds = 7},
                 .other_sizes = {{6, 4}, {6, 5}, {6, 6}},
                 .direction = Direction::clockwise,
                 .hard_warning = "In Sungka, Hard can win in one long turn."},
                OpenTogether::opening_option(), FacingPitCapture::lap_option(),
                FacingPitCapture::lone_seed_option(), SweepWhenRowEmpties::empty_row_option(),
                BurntPits::next_round_option());
}

}  // namespace mancala::games
