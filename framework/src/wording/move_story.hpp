#pragma once

#include <cstddef>
#include <string>

#include <mancala/game/game.hpp>

#include "wording/names.hpp"

namespace mancala::wording {

/// As `narrate`, but it can speak to one of the players.
std::string tell_move(const Game& game, std::size_t count, const Names& names);

}  // namespace mancala::wording
