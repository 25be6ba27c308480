#pragma once

#include <cstdint>

#include <mancala/game/game.hpp>

namespace mancala {

/// How many move sequences of exactly `depth` moves follow the game's position. Every one is
/// played to its last move, under the rule on repetition.
std::uint64_t perft(const Game& game, int depth);

}  // namespace mancala
