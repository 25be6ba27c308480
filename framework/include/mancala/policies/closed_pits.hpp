#pragma once

#include <optional>
#include <string_view>

#include <mancala/policies/policy.hpp>
#include <mancala/policies/setup.hpp>

namespace mancala {

/// What a pit that is out of play does to a seed.
enum class Closure : std::uint8_t {
  none,     ///< No pit is ever closed.
  skipped,  ///< The hand passes over it.
  drained   ///< It is sown, and the seed goes on to the store of the other row's owner.
};

/// What a closed pit means, and why a typed position's closed pits are wrong (empty if they are
/// not). `fault` is asked from each player's side in turn.
template <class P>
concept ClosedPitsPolicy = Policy<P> && requires(const P policy, const Board& board) {
  { P::closure } -> std::convertible_to<Closure>;
  { policy.fault(board) } -> std::convertible_to<std::string_view>;
};

/// A closed-pits policy with these members gives its game matches of several rounds. `next_round`
/// lays out the board after `last`, from the same side, or ends the match by returning nothing.
template <class P>
concept RoundsPolicy =
    ClosedPitsPolicy<P> && requires(const P policy, const Board& last, BoardSize size) {
      { policy.next_round(last, size) } -> std::same_as<std::optional<Board>>;
      { policy.winner_starts() } -> std::same_as<bool>;
    };

/// A rounds policy with this member may have the players take turns to start, whoever won.
template <class P>
concept AlternatingRoundsPolicy = RoundsPolicy<P> && requires(const P policy) {
  { policy.starts_alternate() } -> std::same_as<bool>;
};

struct NoClosedPits {
  static constexpr Axis axis = Axis::closed_pits;
  static constexpr Closure closure = Closure::none;
  static std::string_view fault(const Board& board) {
    return board.closed().empty() ? "" : "this game has no closed pits, so give each pit a count";
  }
  static std::string describe() { return {}; }
};

struct BurntPits {
  static constexpr Axis axis = Axis::closed_pits;
  static constexpr Closure closure = Closure::skipped;
  bool winner_goes_first = false;

  static std::string_view fault(const Board& /*board*/) { return {}; }
  static std::optional<Board> next_round(const Board& last, BoardSize size);
  [[nodiscard]] bool winner_starts() const { return winner_goes_first; }
  [[nodiscard]] std::string describe() const;
  static Option<BurntPits, bool> next_round_option();
};

/// `BurntPits`, but a row is refilled from its first pit and the players take turns to start.
struct BurntLastPits {
  static constexpr Axis axis = Axis::closed_pits;
  static constexpr Closure closure = Closure::skipped;

  static std::string_view fault(const Board& /*board*/) { return {}; }
  static std::optional<Board> next_round(const Board& last, BoardSize size);
  static bool winner_starts() { return false; }
  static bool starts_alternate() { return true; }
  static std::string describe();
};

/// The pits that `ClaimCapture` closes.
struct ClaimedPits {
  static constexpr Axis axis = Axis::closed_pits;
  static constexpr Closure closure = Closure::drained;

  static std::string_view fault(const Board& board);
  static std::string describe();
};

}  // namespace mancala
