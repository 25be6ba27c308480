#pragma once

#include <functional>

#include <mancala/engine.hpp>

#include "match/match.hpp"
#include "ui/widgets.hpp"

namespace mancala::gui {

/// A review's values, with a summary for each player. `go_to` gets the number of moves that a click
/// points at.
void draw_review(const Widgets& ui, Rect box, const Review& review, const app::Names& names,
                 std::size_t current, const std::function<void(std::size_t)>& go_to);

}  // namespace mancala::gui
