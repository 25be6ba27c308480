#pragma once

#include <string_view>

#include <mancala/policies/policy.hpp>

namespace mancala {

/// An ending policy's answer. `why` is a clause that players will read; use a string literal.
struct Verdict {
  enum class Kind : std::uint8_t {
    go_on,
    pass,         ///< The other player moves instead.
    stop,         ///< The game ends, and the seeds on the board stay there.
    sweep,        ///< The game ends, and each row goes to its owner's store.
    sweep_across  ///< The game ends, and each row goes to the other player's store.
  };

  Kind kind = Kind::go_on;
  std::string_view why{};

  static constexpr Verdict go_on() { return {}; }
  static constexpr Verdict pass(std::string_view why) { return {Kind::pass, why}; }
  static constexpr Verdict stop(std::string_view why) { return {Kind::stop, why}; }
  static constexpr Verdict sweep(std::string_view why) { return {Kind::sweep, why}; }
  static constexpr Verdict sweep_across(std::string_view why) { return {Kind::sweep_across, why}; }
};

/// Whether play goes on, asked before every move of the board as the next player sees it. Whatever
/// the answer, a game that would go on with no legal move is swept.
template <class P>
concept EndingPolicy = Policy<P> && requires(const P policy, const Board& board, bool can_move) {
  { policy.verdict(board, can_move) } -> std::same_as<Verdict>;
};

/// An ending policy with this member says how a position that has occurred before ends the game.
/// Without it, the game is swept.
template <class P>
concept RepetitionPolicy = EndingPolicy<P> && requires(const P policy) {
  { policy.on_repetition() } -> std::same_as<Verdict>;
};

struct SweepWhenRowEmpties {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;
  /// Play on until both rows are empty, passing over a player who has no seeds.
  bool passes = false;

  [[nodiscard]] Verdict verdict(const Board& board, bool /*can_move*/) const {
    const PitSet filled = board.filled();
    if (!filled.own().empty() && (passes || !filled.opponent().empty())) {
      return Verdict::go_on();
    }
    if (filled.empty()) {
      return Verdict::sweep("both rows are empty");
    }
    return passes ? Verdict::pass("there are no seeds in that row")
                  : Verdict::sweep("a row is empty");
  }

  [[nodiscard]] std::string describe() const;
  static Option<SweepWhenRowEmpties, bool> empty_row_option();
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

struct MajorityWins {
  static constexpr Axis axis = Axis::ending;
  static Verdict verdict(const Board& board, bool can_move) {
    if (!can_move) {
      return Verdict::sweep("the player to move has no legal move");
    }
    const int half = board.total_seeds() / 2;
    return board.at(Place::own_store()) > half || board.at(Place::opponent_store()) > half
               ? Verdict::stop("a player has more than half of the seeds")
               : Verdict::go_on();
  }

  static std::string describe();
};

}  // namespace mancala
