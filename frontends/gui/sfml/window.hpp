#pragma once

#include <optional>

#include "shell.hpp"

namespace mancala::gui {

/// SFML aborts where there is no display, so this asks in another process. Call it before any
/// thread is started.
bool has_display();

Clipboard system_clipboard();

/// Shows the shell until the window is closed. It draws only when something has changed.
void run_window(Shell& shell, std::optional<Point> size);

}  // namespace mancala::gui
