#pragma once

#include <optional>

#include "match/match.hpp"
#include "match/narration.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

/// The board with the players, the direction of play, the last move and whose turn it is.
void show_board(Console& console, const Game& game, const app::Names& names,
                std::optional<Spot> hint = std::nullopt, bool stopped = false);

void show_ending(Console& console, const app::Ending& ending);
void show_rules(Console& console, const Variant& variant);

}  // namespace mancala::cli
