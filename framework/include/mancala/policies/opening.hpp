#pragma once

#include <mancala/policies/policy.hpp>

namespace mancala {

/// Whether the game starts with both players sowing at once.
template <class P>
concept OpeningPolicy = Policy<P> && requires(const P policy) {
  { policy.opens_together() } -> std::same_as<bool>;
};

struct TakeTurns {
  static constexpr Axis axis = Axis::opening;
  static bool opens_together() { return false; }
  static std::string describe() { return {}; }
};

struct OpenTogether {
  static constexpr Axis axis = Axis::opening;
  bool together = true;

  [[nodiscard]] bool opens_together() const { return together; }
  [[nodiscard]] std::string describe() const;
  static Option<OpenTogether, bool> opening_option();
};

}  // namespace mancala
