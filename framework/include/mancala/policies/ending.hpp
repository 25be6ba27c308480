#pragma once

#include <string_view>

#include <mancala/policies/policy.hpp>

namespace mancala {

/// An ending policy's answer in a game that the larger store wins.
struct Verdict {
  enum class Kind : std::uint8_t {
    go_on,
    pass,              ///< The other player moves instead, and the ending is asked again.
    stop,              ///< The game ends, and the seeds on the board stay there.
    sweep,             ///< The game ends, and each row goes to its owner's store.
    sweep_across,      ///< The game ends, and each row goes to the other player's store.
    sweep_to_mover,    ///< The game ends, and the player whose view it is gets every row.
    sweep_to_opponent  ///< The game ends, and the other player does.
  };

  Kind kind = Kind::go_on;
  Reason why{};

  static constexpr Verdict go_on() { return {}; }
  static constexpr Verdict pass(Reason why) { return {Kind::pass, why}; }
  static constexpr Verdict stop(Reason why) { return {Kind::stop, why}; }
  static constexpr Verdict sweep(Reason why) { return {Kind::sweep, why}; }
  static constexpr Verdict sweep_across(Reason why) { return {Kind::sweep_across, why}; }
  static constexpr Verdict sweep_to_mover(Reason why) { return {Kind::sweep_to_mover, why}; }
  static constexpr Verdict sweep_to_opponent(Reason why) { return {Kind::sweep_to_opponent, why}; }
};

/// A verdict that may name the winner, whatever the stores hold. It is a type of its own so that
/// the engine can tell, from a policy's declaration, what a game's value is.
struct Ruling {
  /// For the player whose view it is.
  enum class Result : std::uint8_t { by_stores, win, loss, draw };

  constexpr Ruling(Verdict given = {}, Result named = Result::by_stores)
      : verdict(given), result(named) {}

  static constexpr Ruling win(Reason why) { return {Verdict::stop(why), Result::win}; }
  static constexpr Ruling loss(Reason why) { return {Verdict::stop(why), Result::loss}; }
  static constexpr Ruling draw(Reason why) { return {Verdict::stop(why), Result::draw}; }

  [[nodiscard]] constexpr bool ends_game() const { return verdict.kind > Verdict::Kind::pass; }

  Verdict verdict;
  Result result;
};

template <class T>
concept VerdictOrRuling = std::same_as<T, Verdict> || std::same_as<T, Ruling>;

/// Whether play goes on, asked before every move of the board as the next player sees it. Whatever
/// the answer, a game that would go on with no legal move, or pass twice, is swept.
template <class P>
concept EndingPolicy = Policy<P> && requires(const P policy, const Board& board, bool can_move) {
  { policy.verdict(board, can_move) } -> VerdictOrRuling;
};

/// An ending policy with this member says how a position that has occurred before ends the game.
/// Without it, the game is swept.
template <class P>
concept RepetitionPolicy = EndingPolicy<P> && requires(const P policy) {
  { policy.on_repetition() } -> VerdictOrRuling;
};

/// An ending policy with this member lets some positions occur again. Play must not be able to go
/// round in those alone.
template <class P>
concept TolerantPolicy = EndingPolicy<P> && requires(const P policy, const Board& board) {
  { policy.may_repeat(board) } -> std::same_as<bool>;
};

struct SweepWhenRowEmpties {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;

  /// Play on until both rows are empty, passing over a player who has no seeds.
  bool passes = false;
  /// Play on until the row of the player to move is empty.
  bool waits_until_stuck = false;
  /// `sweep`, `sweep_across` or `stop`.
  Verdict::Kind leftovers = Verdict::Kind::sweep;

  [[nodiscard]] Verdict verdict(const Board& board, bool /*can_move*/) const {
    const PitSet filled = board.filled();
    if (!filled.own().empty() && (!filled.opponent().empty() || passes || waits_until_stuck)) {
      return Verdict::go_on();
    }
    if (filled.empty()) {
      return Verdict::sweep("both rows are empty");
    }
    return passes ? Verdict::pass("there are no seeds in that row")
                  : Verdict{leftovers, "a row is empty"};
  }

  [[nodiscard]] std::string describe() const;
  static Option<SweepWhenRowEmpties, bool> empty_row_option();
  static Option<SweepWhenRowEmpties, bool> end_option();
  static Option<SweepWhenRowEmpties, Verdict::Kind> leftovers_option();
};

struct EmptyRowTakesAll {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;

  static Verdict verdict(const Board& board, bool /*can_move*/) {
    const PitSet filled = board.filled();
    return filled.own().empty() || filled.opponent().empty()
               ? Verdict::sweep_across("a row is empty, and its owner takes what is left")
               : Verdict::go_on();
  }

  static std::string describe();
};

struct SweepWhenStuck {
  static constexpr Axis axis = Axis::ending;

  bool majority_ends = true;
  bool repetition_sweeps = true;
  bool repeats_while_starved = false;  ///< A repetition ends nothing while a row is empty.

  [[nodiscard]] Verdict verdict(const Board& board, bool can_move) const {
    if (!can_move) {
      return Verdict::sweep("the player to move has no legal move");
    }
    const int half = board.total_seeds() / 2;
    return (board.at(Place::own_store()) > half || board.at(Place::opponent_store()) > half) &&
                   majority_ends
               ? Verdict::stop("a player has more than half of the seeds")
               : Verdict::go_on();
  }
  /// With one pit each, a row is always empty, and the game must still end.
  [[nodiscard]] bool may_repeat(const Board& board) const {
    return repeats_while_starved && board.filled().opponent().empty() && board.pits() > 1;
  }
  [[nodiscard]] Verdict on_repetition() const {
    return {repetition_sweeps ? Verdict::Kind::sweep : Verdict::Kind::stop,
            "the position has occurred before"};
  }

  [[nodiscard]] std::string describe() const;
  static Option<SweepWhenStuck, bool> majority_option();
  static Option<SweepWhenStuck, bool> repetition_option();
};

/// `SweepWhenStuck` with no options.
struct MajorityWins {
  static constexpr Axis axis = Axis::ending;

  static Verdict verdict(const Board& board, bool can_move) {
    return SweepWhenStuck{}.verdict(board, can_move);
  }
  static std::string describe() { return SweepWhenStuck{}.describe(); }
};

struct SweepAtLastSeed {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;

  bool passes = false;  ///< Over a player who has no seeds.

  [[nodiscard]] Verdict verdict(const Board& board, bool can_move) const {
    if (board.seeds_in_play() <= 1) {
      return Verdict::sweep("no more than one seed is left");
    }
    if (can_move) {
      return Verdict::go_on();
    }
    return passes ? Verdict::pass("there are no seeds in that row")
                  : Verdict::sweep("the player to move has no seeds");
  }

  [[nodiscard]] std::string describe() const;
  static Option<SweepAtLastSeed, bool> empty_row_option();
};

}  // namespace mancala
