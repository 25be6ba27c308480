#pragma once

#include <span>

#include <mancala/game/naming.hpp>

#include "ui/widgets.hpp"

namespace mancala::gui {

/// The last lines of a game's moves that fit, one for each number.
void draw_move_list(const Widgets& ui, Rect box, std::span<const ListedMove> listed);

}  // namespace mancala::gui
