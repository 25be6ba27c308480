#include <mancala/game/define.hpp>

#include "games.hpp"
#include "lessons/lessons.hpp"

namespace mancala::games {

constexpr const char* congkak_evaluation =
#include "congkak_evaluation.inc"
    ;

/// Sources disagree on every option. The defaults follow Malaysian competitions where known.
using Congkak =
    Rules<SownStore, FacingPitCapture, SweepWhenRowEmpties, Relay, OpenTogether, BurntPits>;

namespace {

Definition congkak_family(FacingPitCapture capture, About about) {
  about.size = {.pits = 7, .seeds = 7};
  about.other_sizes = {{6, 4}, {6, 5}, {6, 6}};
  about.direction = Direction::clockwise;
  about.hard_warning = "In " + about.title + ", Hard can win in one long turn.";
  about.earlier_defaults = "tie=south";
  about.family = families::stores;
  about.difficulty = Difficulty::moderate;
  about.look.is_boat = true;
  return define(Congkak{capture, SweepWhenRowEmpties{.passes = true}}, std::move(about),
                OpenTogether::opening_option(), FacingPitCapture::lap_option(),
                FacingPitCapture::lone_seed_option(), SweepWhenRowEmpties::empty_row_option(),
                BurntPits::next_round_option(), OpenTogether::tie_option());
}

}  // namespace

Definition congkak() {
  return congkak_family(
      {.needs_lap = true},
      {.name = "congkak",
       .title = "Congkak",
       .aliases = {"congklak", "congka", "dakon"},
       .summary = "Malaysia and Indonesia: long relays, and both start at once.",
       .words = {.pit = "kampung", .store = "rumah", .capture = "tembak", .dead_end = "mati"},
       .featured = true,
       .lessons = congkak_lessons(),
       .evaluations = {congkak_evaluation}});
}

Definition sungka() {
  return congkak_family(
      {.needs_lap = false},
      {.name = "sungka",
       .title = "Sungka",
       .summary = "The Philippines: Congkak's relays, but any move can capture."});
}

}  // namespace mancala::games
