#pragma once

#include <functional>

#include "screens/view.hpp"
#include "ui/widgets.hpp"

namespace mancala::gui {

/// A review's values, with a summary for each player. `go_to` gets the number of moves that a click
/// points at.
void draw_chart(const Widgets& ui, Rect box, const screens::Chart& chart,
                const std::function<void(int)>& go_to);

}  // namespace mancala::gui
