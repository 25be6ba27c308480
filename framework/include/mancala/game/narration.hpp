#pragma once

#include <string>

#include <mancala/game/game.hpp>

namespace mancala {

/// What happened in move number `count`, from 1, in plain sentences with the game's own words. A
/// long move is summed up. Throws `std::out_of_range` if there is no such move.
std::string narrate(const Game& game, std::size_t count,
                    const BySide<std::string>& names = {"South", "North"});

}  // namespace mancala
