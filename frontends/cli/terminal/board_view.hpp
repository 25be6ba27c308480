#pragma once

#include <string>

#include "screens/view.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

/// The board, and under it the caption and what its marks mean.
void show_board(Console& console, const screens::Board& board, const std::string& caption = {});
/// The same with the last move and, unless the game `is_stopped`, whose turn it is.
void show_board(Console& console, const Game& game, const app::Names& names,
                bool is_stopped = false);
void show_ending(Console& console, const app::Ending& ending);
void show_rules(Console& console, const Variant& variant);

/// What a prompt offers: "A-F or 1-6", or the playable pits where those are hard to see.
std::string tell_choices(const Game& game, Side side);
/// How a move is typed in this game, in a sentence or two.
std::string tell_how_to_move(const Variant& variant);

}  // namespace mancala::cli
