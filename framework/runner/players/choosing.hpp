#pragma once

#include <algorithm>

#include <mancala/runner/player.hpp>

namespace mancala::runner {

inline constexpr Milliseconds usual_move_time{900};

/// A player's own limits, within what its clock and the time for a move allow.
inline Limits limits_for(const Prompt& prompt, Limits limits) {
  if (prompt.clock) {
    limits.time =
        std::min(prompt.clock->allowance(prompt.side), limits.time.value_or(Milliseconds::max()));
  }
  limits = limits == Limits{} ? Limits{.time = usual_move_time} : limits;
  if (limits.time && prompt.move_time) {
    limits.time = std::min(*limits.time, safe_share_of(*prompt.move_time));
  }
  return limits;
}

}  // namespace mancala::runner
