#pragma once

#include <mancala/policies/questions.hpp>

namespace mancala {

struct TakeTurns {
  static constexpr Axis axis = Axis::opening;
  static constexpr std::string_view summary = "One player starts.";
  static bool opens_together() { return false; }
  static std::string describe() { return {}; }
};

struct OpenTogether {
  static constexpr Axis axis = Axis::opening;
  bool together = true;
  bool tie_is_replayed = true;

  [[nodiscard]] bool opens_together() const { return together; }
  [[nodiscard]] bool replays_a_tie() const { return tie_is_replayed; }
  [[nodiscard]] std::string describe() const;
  static Option<OpenTogether, bool> opening_option();
  static Option<OpenTogether, bool> tie_option();

  static Settings<OpenTogether> settings() { return {opening_option(), tie_option()}; }
};

}  // namespace mancala
