#pragma once

#include <optional>

#include "match/match.hpp"
#include "match/narration.hpp"
#include "study/diagrams.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

struct Pointers {
  std::optional<Pick> hint{};
  std::optional<Spot> target{};
  bool stopped = false;  ///< The game is over, whatever the rules say.
};

/// The board with the players, the direction of play, the last move and whose turn it is.
void show_board(Console& console, const Game& game, const app::Names& names,
                const Pointers& pointers = {});
/// The board before and after the move, and what happened.
void show_diagram(Console& console, const app::Diagram& diagram, const app::Names& names);
/// The board once these events of a move have happened, and where the hand then is.
void show_board_in_mid_move(Console& console, const Game& game, const app::Names& names,
                            const Events& so_far);

void show_ending(Console& console, const app::Ending& ending);
void show_rules(Console& console, const Variant& variant);

}  // namespace mancala::cli
