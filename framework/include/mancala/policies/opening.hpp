#pragma once

#include <mancala/policies/policy.hpp>

namespace mancala {

/// Whether the game starts with both players sowing at once.
template <class P>
concept OpeningPolicy = Policy<P> && requires(const P policy) {
  { policy.opens_together() } -> std::same_as<bool>;
};

/// An opening policy with this member says whether both choose again when their hands stop on the
/// same tick. Without it, South moves.
template <class P>
concept TiePolicy = OpeningPolicy<P> && requires(const P policy) {
  { policy.replays_a_tie() } -> std::same_as<bool>;
};

struct TakeTurns {
  static constexpr Axis axis = Axis::opening;
  static bool opens_together() { return false; }
  static std::string describe() { return {}; }
};

struct OpenTogether {
  static constexpr Axis axis = Axis::opening;
  bool together = true;
  bool tie_is_replayed = false;

  [[nodiscard]] bool opens_together() const { return together; }
  [[nodiscard]] bool replays_a_tie() const { return tie_is_replayed; }
  [[nodiscard]] std::string describe() const;
  static Option<OpenTogether, bool> opening_option();
  static Option<OpenTogether, bool> tie_option();
};

}  // namespace mancala
