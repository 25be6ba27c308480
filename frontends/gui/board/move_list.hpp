#pragma once

#include <functional>
#include <span>

#include <mancala/game/naming.hpp>

#include "ui/widgets.hpp"

namespace mancala::gui {

/// The latest moves that fit. A click on one passes its number in the game, from 1.
void draw_move_list(const Widgets& ui, Rect box, std::span<const ListedMove> listed,
                    const std::function<void(std::size_t)>& replay);

}  // namespace mancala::gui
