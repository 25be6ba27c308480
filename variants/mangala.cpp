#include <mancala/game/define.hpp>
#include <mancala/game/game_file.hpp>

#include "games.hpp"

namespace mancala::games {

constexpr const char* mangala_lessons =
#include "mangala_lessons.inc"
    ;

constexpr const char* mangala_evaluation =
#include "mangala_evaluation.inc"
    ;

/// The modern Turkish rules.
using Mangala = Rules<SownStore, EvenCapture, FacingPitCapture, EmptyRowTakesAll, FirstSeedBack>;

Definition mangala() {
  return define(Mangala{},
                {.name = "mangala",
                 .title = "Mangala",
                 .summary = "Turkey: two ways to capture, and it pays to empty your row.",
                 .size = {.pits = 6, .seeds = 4},
                 .lessons = read_lessons(mangala_lessons),
                 .evaluations = {mangala_evaluation},
                 .family = families::stores,
                 .difficulty = Difficulty::easy,
                 .region = "Turkey, Middle East",
                 .source = "mynet.com",
                 .other_sources = {"acilsoru.com"}});
}

}  // namespace mancala::games
