#pragma once

#include <string>

#include <mancala/game/game.hpp>

namespace mancala::python {

/// The board with South at the bottom, and whose turn it is.
std::string as_text(const Game& game);
std::string as_svg(const Game& game);

}  // namespace mancala::python
