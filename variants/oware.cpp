#include <mancala/game/define.hpp>

#include "games.hpp"
#include "lessons/lessons.hpp"

namespace mancala::games {

constexpr const char* oware_evaluation =
#include "oware_evaluation.inc"
    ;

/// The Abapa rules, which tournaments use.
using Oware = Rules<TallyStore, ChainCapture, MajorityWins, SkipOrigin, MustFeed>;

Definition oware() {
  return define(Oware{},
                {.name = "oware",
                 .title = "Oware",
                 .aliases = {"awale", "awal\u00E9", "awele", "awari", "wari", "warri", "abapa"},
                 .summary = "West Africa and the Caribbean: capture runs of 2s and 3s.",
                 .size = {.pits = 6, .seeds = 4},
                 .other_sizes = {{6, 5}, {6, 6}},
                 .featured = true,
                 .record_name = "Oware Abapa",
                 .lessons = oware_lessons(),
                 .evaluations = {oware_evaluation}},
                ChainCapture::grand_slam_option());
}

}  // namespace mancala::games
