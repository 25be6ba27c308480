#pragma once

#include <string>

#include <mancala/engine.hpp>

#include "match/values.hpp"
#include "platform/folders.hpp"

namespace mancala::app {

Review review_game(const Game& game, const Folders& folders, const Limits& limits,
                   const Watch& watch);

/// The remark on the game's move with this index: the better move, and the line that punishes this.
std::string tell_remark(const Game& game, const Review& review, std::size_t index);

/// "3 mistakes; 0.4 seeds lost a move".
std::string tell_summary(const Review& review, Side side);

}  // namespace mancala::app
