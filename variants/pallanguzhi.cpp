#include <mancala/game/define.hpp>

#include "games.hpp"
#include "lessons/lessons.hpp"

namespace mancala::games {

using Pallanguzhi = Rules<TallyStore, EitherWay, NextPitRelay, PrizeBeyondGap, CaptureInPassing,
                          Switched<SecondMove>, SweepAtLastSeed, BurntLastPits>;

namespace {

Definition pallanguzhi_family(const Pallanguzhi& rules, About about) {
  about.family = families::relays;
  about.difficulty = Difficulty::moderate;
  const Option<PrizeBeyondGap, bool> after_capture{"after-capture",
                                                   &PrizeBeyondGap::sows_on,
                                                   {{"stop", false, "a prize ends your turn"},
                                                    {"again", false, "a prize earns a second move"},
                                                    {"sow-on", true, "after a prize you sow on"}}};
  return define(rules, std::move(about), CaptureInPassing::fours_option(),
                PrizeBeyondGap::facing_option(),
                after_capture.also(&Switched<SecondMove>::in_force, {false, true, false}),
                EitherWay::direction_option(), SweepAtLastSeed::empty_row_option());
}

}  // namespace

Definition pallanguzhi() {
  return pallanguzhi_family(
      Pallanguzhi{EitherWay{Ways::forward}, Switched<SecondMove>::off()},
      {.name = "pallanguzhi",
       .title = "Pallanguzhi",
       .summary = "Tamil Nadu: lift the next pit, and take what lies beyond a gap.",
       .size = {.pits = 7, .seeds = 6},
       .other_sizes = {{7, 5}},
       .words = {.others = {{"four", "pasu"}}},
       .lessons = pallanguzhi_lessons()});
}

Definition ali_guli_mane() {
  return pallanguzhi_family(
      Pallanguzhi{CaptureInPassing{CaptureInPassing::Taker::nobody},
                  PrizeBeyondGap{PrizeBeyondGap::Facing::always}, SweepAtLastSeed{.passes = true}},
      {.name = "ali-guli-mane",
       .title = "Ali Guli Mane",
       .aliases = {"chennemane"},
       .summary = "Karnataka: sow either way, and a capture earns a second move.",
       .size = {.pits = 7, .seeds = 5},
       .words = {.others = {{"next pit is empty", "saada"}}},
       .lessons = ali_guli_mane_lessons()});
}

}  // namespace mancala::games
