#pragma once

#include <algorithm>

#include <mancala/runner/player.hpp>

namespace mancala::runner {

inline constexpr Milliseconds usual_move_time{900};

/// A player's own limits, within what its clock allows.
inline Limits limits_for(const Prompt& prompt, Limits limits) {
  if (prompt.clock) {
    limits.time =
        std::min(prompt.clock->allowance(prompt.side), limits.time.value_or(Milliseconds::max()));
  }
  return limits == Limits{} ? Limits{.time = usual_move_time} : limits;
}

/// The move that is made of each chooser's choice.
Move gather(const Game& game, const auto& choose) {
  const Position position = game.position();
  const Side mover = position.board().mover();
  const Move first = choose(mover);
  return position.turn() == Turn::both
             ? Move::together(first.pit(mover), choose(Side::north).pit(Side::north))
             : first;
}

}  // namespace mancala::runner
