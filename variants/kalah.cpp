#include <mancala/game/define.hpp>

#include "games.hpp"
#include "lessons/lessons.hpp"

namespace mancala::games {

constexpr const char* kalah_evaluation =
#include "kalah_evaluation.inc"
    ;

using Kalah = Rules<SownStore, FacingPitCapture, SweepWhenRowEmpties>;

Definition kalah() {
  return define(Kalah{},
                {.name = "kalah",
                 .title = "Kalah",
                 .summary = "The usual game in the West: end in your store to move again.",
                 .size = {.pits = 6, .seeds = 4},
                 .other_sizes = {{6, 3}, {6, 5}, {6, 6}},
                 .featured = true,
                 .lessons = kalah_lessons(),
                 .evaluations = {kalah_evaluation}},
                FacingPitCapture::lone_seed_option());
}

}  // namespace mancala::games
