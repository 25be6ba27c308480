#pragma once

#include <vector>

#include <mancala/game/game.hpp>

namespace mancala::app {

/// Moves with which the player to move, whose opponent has no seeds, would store every seed that is
/// left. Empty if none are soon found, or if one move would do.
std::vector<Pick> walk_home(Game game);

}  // namespace mancala::app
