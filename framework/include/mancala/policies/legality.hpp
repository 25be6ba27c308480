#pragma once

#include <string_view>

#include <mancala/policies/policy.hpp>
#include <mancala/policies/route.hpp>

namespace mancala {

/// Which of the mover's filled pits may be played, and a clause that says why the others may not.
template <class P>
concept LegalityPolicy = Policy<P> && requires(const P policy, const Board& board, Route route) {
  { policy.playable(board, route) } -> std::same_as<PitSet>;
  { policy.why_not() } -> std::convertible_to<std::string_view>;
};

struct AnyFilledPit {
  static constexpr Axis axis = Axis::legality;
  static constexpr bool ignores_stores = true;
  static PitSet playable(const Board& board, Route /*route*/) { return board.filled().own(); }
  static std::string_view why_not() { return {}; }
  static std::string describe() { return {}; }
};

struct MustFeed {
  static constexpr Axis axis = Axis::legality;
  static constexpr bool ignores_stores = true;

  static PitSet playable(const Board& board, Route route) {
    const PitSet filled = board.filled();
    if (!filled.opponent().empty()) {
      return filled.own();
    }
    PitSet feeding;
    for (const Place pit : filled) {
      if (route.reaches_opponent(board, pit)) {
        feeding |= pit;
      }
    }
    return feeding;
  }

  static std::string_view why_not() { return "the other row is empty, so the move must feed it"; }
  static std::string describe() {
    return "If your opponent's row is empty you must feed it: only moves that reach it are legal.";
  }
};

}  // namespace mancala
