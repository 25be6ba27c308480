#pragma once

#include <cstdint>
#include <string_view>

#include "play/controller.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

/// What the conversation does after an order.
enum class Sequel : std::uint8_t { nothing, show_board, tell_move, introduce, leave };

/// Carries out a line that was typed during a match and is no move, such as `save game.ogn`.
/// Throws `InputError`.
Sequel obey(Console& console, app::Controller& controller, std::string_view line);

}  // namespace mancala::cli
