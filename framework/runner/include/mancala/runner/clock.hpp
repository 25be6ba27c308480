#pragma once

#include <string>
#include <string_view>

#include <mancala/engine.hpp>

namespace mancala {

/// The time that each player starts with, and what each of their moves adds.
struct TimeControl {
  Milliseconds base{};
  Milliseconds increment{};

  /// Reads seconds, as in `300+5`, `0.5+0.01` or `60`. Throws `InputError`.
  static TimeControl parse(std::string_view text);
  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

std::string to_string(const TimeControl& control);

struct Clock {
  explicit Clock(const TimeControl& agreed) : control(agreed), left{agreed.base, agreed.base} {}

  TimeControl control;
  BySide<Milliseconds> left;

  /// Takes time from `side`, and returns whether they have any left.
  bool spend(Side side, Milliseconds time);
  /// What `side` can afford for one move, with time left over for the answer to arrive.
  [[nodiscard]] Milliseconds allowance(Side side, int moves_to_go = 30) const;
};

}  // namespace mancala
