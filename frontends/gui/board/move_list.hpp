#pragma once

#include <span>

#include "ui/widgets.hpp"

namespace mancala::gui {

/// The last lines of a game's moves that fit, one for each number, from what `numbered_moves`
/// gives.
void draw_move_list(const Widgets& ui, Rect box, std::span<const std::string> entries);

}  // namespace mancala::gui
