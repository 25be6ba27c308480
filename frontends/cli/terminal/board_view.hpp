#pragma once

#include <optional>

#include "match/match.hpp"
#include "match/narration.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

/// The board with the players, the direction of play, the last move and whose turn it is.
void show_board(Console& console, const Game& game, const app::Names& names,
                std::optional<Move> hint = std::nullopt, bool stopped = false);
/// The board once these events of a move have happened, and where the hand then is.
void show_board_in_mid_move(Console& console, const Game& game, const app::Names& names,
                            const Events& so_far);

void show_ending(Console& console, const app::Ending& ending);
void show_rules(Console& console, const Variant& variant);

}  // namespace mancala::cli
