#pragma once

#include <type_traits>

#include <mancala/policies/closed_pits.hpp>
#include <mancala/policies/ending.hpp>
#include <mancala/policies/hooks.hpp>
#include <mancala/policies/opening.hpp>
#include <mancala/policies/setup.hpp>
#include <mancala/policies/store.hpp>
#include <mancala/policies/turn.hpp>

// Every member of a policy that the framework knows by name is either honoured or refused here.
namespace mancala::detail {

template <class P, class Probe>
struct Both : P, Probe {};

// A name that two bases have is ambiguous, whatever the policy's member looks like.
#define MANCALA_MEMBER(name, honoured, advice)                                     \
  struct Probe_##name {                                                            \
    int name;                                                                      \
  };                                                                               \
  static_assert((honoured) || std::is_final_v<P> || requires {                     \
    &Both<std::conditional_t<std::is_final_v<P>, Nothing, P>, Probe_##name>::name; \
  }, "this policy's `" #name "` would be ignored: " advice)

struct Nothing {};

template <class P>
struct Members {
  static constexpr Axis axis = P::axis;

  MANCALA_MEMBER(after_seed, SeedHook<P>,
                 "make it `Capture after_seed(const Board&, const HandState&) const`");
  MANCALA_MEMBER(
      after_handful, HandfulHook<P>,
      "make it `std::optional<NextStep> after_handful(const Board&, const HandState&) const`");
  MANCALA_MEMBER(may_turn_round, TurnRoundHook<P>,
                 "make it `Reason may_turn_round(const Board&, const HandState&) const`");
  MANCALA_MEMBER(plays_from_store, ReserveHook<P>,
                 "make it `bool plays_from_store(const Board&) const`");
  MANCALA_MEMBER(verdict_on_capture, CaptureVerdictHook<P>,
                 "make it `Verdict verdict_on_capture(const Board&, const HandState&) const`");
  MANCALA_MEMBER(verdict_on_move, MoveVerdictHook<P>,
                 "make it `Verdict verdict_on_move(const Board&, const HandState&) const`");
  MANCALA_MEMBER(judge, JudgeHook<P>,
                 "make it `Judgement judge(const Board&, const MoveResult&) const`");
  MANCALA_MEMBER(marks, MarksHook<P>, "make it `std::vector<MarkInfo> marks(const Board&) const`");
  MANCALA_MEMBER(marked_after_move, MarkingHook<P>,
                 "make it `PitSet marked_after_move(const Board&, const HandState&) const`, beside "
                 "`marks` and `mark`");
  MANCALA_MEMBER(capture, axis == Axis::capture, "only a policy of Axis::capture is asked that");
  MANCALA_MEMBER(next_lift, axis == Axis::laps, "only a policy of Axis::laps is asked that");
  MANCALA_MEMBER(playable, axis == Axis::legality, "only a policy of Axis::legality is asked that");
  MANCALA_MEMBER(verdict, axis == Axis::ending, "only a policy of Axis::ending is asked that");
  MANCALA_MEMBER(next_turn, axis == Axis::turn, "only a policy of Axis::turn is asked that");
  MANCALA_MEMBER(ways, axis == Axis::direction, "only a policy of Axis::direction is asked that");
  MANCALA_MEMBER(is_sown, axis == Axis::store, "only a policy of Axis::store is asked that");
  MANCALA_MEMBER(earns_move, axis == Axis::store, "only a policy of Axis::store is asked that");
  MANCALA_MEMBER(takes_first_seed, axis == Axis::origin,
                 "only a policy of Axis::origin is asked that");
  MANCALA_MEMBER(is_skipped, axis == Axis::origin, "only a policy of Axis::origin is asked that");
  MANCALA_MEMBER(opens_together, axis == Axis::opening,
                 "only a policy of Axis::opening is asked that");
  MANCALA_MEMBER(starting_seeds, axis == Axis::setup, "only a policy of Axis::setup is asked that");
  MANCALA_MEMBER(starts_closed, axis == Axis::setup && ClosingSetupPolicy<P>,
                 "make it `bool starts_closed(Side, int, BoardSize) const` in a set-up");
  MANCALA_MEMBER(starting_store, axis == Axis::setup && StockingSetupPolicy<P>,
                 "make it `int starting_store(Side, BoardSize) const` in a set-up");
  MANCALA_MEMBER(may_be_arranged, axis == Axis::setup && FreeSetupPolicy<P>,
                 "make it `bool may_be_arranged() const` in a set-up");
  MANCALA_MEMBER(uses_stores, axis == Axis::store && FourRowPolicy<P>,
                 "make it `bool uses_stores() const` in a store with `rows = 4`");
  MANCALA_MEMBER(rows, axis == Axis::store && FourRowPolicy<P>,
                 "make it `static constexpr int rows = 4` in a store with `uses_stores`");
  MANCALA_MEMBER(on_repetition, axis == Axis::ending && RepetitionPolicy<P>,
                 "make it `Verdict on_repetition() const` in an ending");
  MANCALA_MEMBER(may_repeat, axis == Axis::ending && TolerantPolicy<P>,
                 "make it `bool may_repeat(const Board&) const` in an ending");
  MANCALA_MEMBER(first_mark, axis == Axis::turn && FirstTurnPolicy<P>,
                 "make it `char first_mark() const` in a policy of Axis::turn");
  MANCALA_MEMBER(replays_a_tie, axis == Axis::opening && TiePolicy<P>,
                 "make it `bool replays_a_tie() const` in an opening");
  MANCALA_MEMBER(
      next_round, axis == Axis::closed_pits && RoundsPolicy<P>,
      "rounds need a const `next_round` and `winner_starts` in a policy of Axis::closed_pits");
  MANCALA_MEMBER(
      winner_starts, axis == Axis::closed_pits && RoundsPolicy<P>,
      "rounds need a const `next_round` and `winner_starts` in a policy of Axis::closed_pits");
  MANCALA_MEMBER(starts_alternate, axis == Axis::closed_pits && AlternatingRoundsPolicy<P>,
                 "make it `bool starts_alternate() const` in a policy with rounds");
  MANCALA_MEMBER(is_in_force,
                 SwitchablePolicy<P> &&
                     (axis == Axis::capture || axis == Axis::laps || axis == Axis::legality ||
                      axis == Axis::turn || axis == Axis::hand),
                 "it must be const, and only a policy of capture, laps, legality, turn or hand can "
                 "be switched off");
};

#undef MANCALA_MEMBER

}  // namespace mancala::detail
