#pragma once

#include <cstdint>
#include <string_view>

#include <mancala/policies/hooks.hpp>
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

struct AtLeastTwo {
  static constexpr Axis axis = Axis::legality;
  static constexpr bool ignores_stores = true;

  static PitSet playable(const Board& board, Route /*route*/) {
    return (board.filled() - board.holding(1)).own();
  }
  static std::string_view why_not() { return "a single seed cannot be lifted"; }
  static std::string describe() { return "You may lift only a pit of two or more."; }
};

struct MustLeaveSeeds {
  enum class When : std::uint8_t {
    row_is_empty,  ///< Only a row that is empty before the move must have seeds after it.
    always,
    if_possible,
    never
  };

  static constexpr Axis axis = Axis::hand;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;

  When when = When::row_is_empty;

  [[nodiscard]] bool is_in_force() const { return when != When::never; }
  [[nodiscard]] Judgement judge(const Board& before, const MoveResult& result) const {
    if (!result.board.filled().opponent().empty() ||
        (when == When::row_is_empty && !before.filled().opponent().empty())) {
      return Judgement::allow();
    }
    const Reason why = "it would leave the other row with no seeds";
    return when == When::if_possible ? Judgement::only_as_last_resort(why) : Judgement::forbid(why);
  }
  [[nodiscard]] std::string describe() const {
    if (when == When::row_is_empty) {
      return "If your opponent's row is empty, your move must leave it with seeds.";
    }
    return std::string("Every move must leave your opponent with seeds") +
           (when == When::if_possible ? ", unless none can." : ".");
  }
};

struct MustCapture {
  static constexpr Axis axis = Axis::hand;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;

  static Judgement judge(const Board& /*before*/, const MoveResult& result) {
    return result.hand.captured > 0 ? Judgement::allow()
                                    : Judgement::only_as_last_resort("you must capture");
  }
  static std::string describe() { return "If any move captures, you must play one that does."; }
};

struct MustEnd {
  static constexpr Axis axis = Axis::hand;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;

  static Judgement judge(const Board& /*before*/, const MoveResult& result) {
    return result.hand.is_endless ? Judgement::forbid("the move would never end")
                                  : Judgement::allow();
  }
  static std::string describe() { return "A move that would never end is not legal."; }
};

}  // namespace mancala
