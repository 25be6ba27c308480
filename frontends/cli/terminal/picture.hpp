#pragma once

#include <string>

#include "screens/view.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

/// A board and its players, with South at the bottom, as lines of at most 80 columns.
std::string draw_board(const Console& console, const screens::Board& board);

}  // namespace mancala::cli
