#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <vector>

#include <mancala/board/move.hpp>
#include <mancala/policies/capture.hpp>
#include <mancala/policies/ending.hpp>

namespace mancala {

// A policy of any axis may have hooks, and one of `Axis::hand` has nothing else. They are asked in
// the order of the `Rules`, of the board as the mover sees it.

/// The mover's hand, and what it has done so far in this move.
struct HandState {
  Place chosen{};  ///< The pit that the move began with.
  Place origin{};  ///< The pit that was last lifted.
  Place place{};   ///< Where the last seed fell, or where the handful is about to set off from.
  Way way = Way::forward;
  int seeds = 0;            ///< Still in the hand.
  int handful = 0;          ///< The size of the latest handful.
  int handfuls = 0;         ///< Counting the latest.
  int captured = 0;         ///< The seeds that the mover has taken, to the store or into the hand.
  PitSet captured_at{};     ///< The pits in which a handful ended and then captured.
  bool took_last = false;   ///< The latest capture was the mover's, and not the opponent's.
  bool from_store = false;  ///< The move began with a seed from the store.
  bool fed_store = false;   ///< It has dropped a seed in the store.
  bool holds_capture = false;  ///< The latest handful is of captured seeds.
  bool turned_round = false;   ///< The last handful that was sown took an offer to turn round.
  bool is_endless = false;     ///< The move was stopped at `max_laps`.
};

/// Where a handful goes.
struct Heading {
  Place from{};
  Way way = Way::forward;
  bool starts_there = false;  ///< The first seed falls in `from`, not in the pit after it.
};

/// What follows a handful. Make one with the static functions.
struct NextStep {
  Capture capture = Capture::none();
  std::optional<Heading> heading{};  ///< Nothing if the move ends.
  PitSet gathered{};                 ///< Captured into the hand; if empty, `from` is lifted.
  int most_lifted = max_seeds;
  Reason why{};
  Reason offer{};

  static NextStep stop(Reason why = {}) { return {.why = why}; }
  /// Lifts the pit, or no more than `seeds` of it, and sows on. An empty pit ends the move.
  static NextStep lift(Place pit, Way way, int seeds = max_seeds, Reason why = {}) {
    return {.heading = Heading{pit, way}, .most_lifted = seeds, .why = why};
  }
  /// Captures into a store, and stops.
  static NextStep bank(const Capture& capture) { return {.capture = capture}; }
  /// Captures the pits into the hand, and sows those seeds.
  static NextStep resow(PitSet pits, Heading heading, Reason why) {
    return {.heading = heading, .gathered = pits, .why = why};
  }

  /// After `bank`, sows on from this pit.
  [[nodiscard]] NextStep then_lift(Place pit, Way way) const {
    NextStep step = *this;
    step.heading = Heading{pit, way};
    return step;
  }
  /// Lets the player choose between this and stopping. `what` follows "to": "lift the house".
  [[nodiscard]] NextStep offered(Reason what) const {
    NextStep step = *this;
    step.offer = what;
    return step;
  }
};

/// A move that has been tried, as it stands before the turn passes.
struct MoveResult {
  Move move;
  Board board;
  HandState hand;
};

/// What a rule makes of a move's result.
struct Judgement {
  Reason forbidden{};    ///< Why it may never be played.
  Reason last_resort{};  ///< Why it may be played only if every other move is a last resort too.

  static Judgement allow() { return {}; }
  static Judgement forbid(Reason why) { return {.forbidden = why}; }
  static Judgement only_as_last_resort(Reason why) { return {.last_resort = why}; }
};

/// A mark that a game's positions may bear.
struct MarkInfo {
  /// On a pit, a lower-case letter other than `x`. On the turn, a digit or a sign other than `-`.
  char symbol = 0;
  std::string meaning{};  ///< For players: "second move", "blocked".
  PitSet pits{};          ///< Where it may lie, as the mover sees it; empty for a mark on the turn.
  PitSet at_start{};      ///< As South sees it.
  bool is_square = false;  ///< Its pits are drawn square, whether they bear it or not.
};

/// Asked as each seed falls in a pit.
template <class P>
concept SeedHook = requires(const P policy, const Board& board, const HandState& hand) {
  { policy.after_seed(board, hand) } -> std::same_as<Capture>;
};

/// Asked when a handful ends in a pit, until one answers. If none does, the laps policy decides.
template <class P>
concept HandfulHook = requires(const P policy, const Board& board, const HandState& hand) {
  { policy.after_handful(board, hand) } -> std::same_as<std::optional<NextStep>>;
};

/// Asked with each handful in the hand. A clause, as in `offered`, lets the player sow that one
/// handful the other way.
template <class P>
concept TurnRoundHook = requires(const P policy, const Board& board, const HandState& hand) {
  { policy.may_turn_round(board, hand) } -> std::same_as<Reason>;
};

/// Whether a move starts by dropping one seed from the store in any filled pit of the mover's. That
/// is then its first handful, and the legality policy is not asked.
template <class P>
concept ReserveHook = requires(const P policy, const Board& board) {
  { policy.plays_from_store(board) } -> std::same_as<bool>;
};

/// Asked after each capture into the hand. If it ends the game, that handful is the last.
template <class P>
concept CaptureVerdictHook = requires(const P policy, const Board& board, const HandState& hand) {
  { policy.verdict_on_capture(board, hand) } -> VerdictOrRuling;
};

/// Asked when the move is over, before the turn passes. It may end the game.
template <class P>
concept MoveVerdictHook = requires(const P policy, const Board& board, const HandState& hand) {
  { policy.verdict_on_move(board, hand) } -> VerdictOrRuling;
};

/// Legality by result: asked of every move that the legality policy allows.
template <class P>
concept JudgeHook = requires(const P policy, const Board& before, const MoveResult& result) {
  { policy.judge(before, result) } -> std::same_as<Judgement>;
};

/// Names the marks that a policy uses, given an empty board. A pit that is emptied loses its marks.
template <class P>
concept MarksHook = requires(const P policy, const Board& board) {
  { policy.marks(board) } -> std::same_as<std::vector<MarkInfo>>;
};

/// Says which pits bear `P::mark` once the move is over: at most one of each player's.
template <class P>
concept MarkingHook =
    MarksHook<P> && requires(const P policy, const Board& board, const HandState& hand) {
      { P::mark } -> std::convertible_to<char>;
      { policy.marked_after_move(board, hand) } -> std::same_as<PitSet>;
    };

}  // namespace mancala
