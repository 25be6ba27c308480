#pragma once

#include <optional>

#include "ui/input.hpp"

namespace mancala::gui {

/// What the key that typed this has on a US keyboard, for the number row of a French one and the
/// letters of a Russian one. Any other character is itself.
char32_t plain_key(char32_t typed);

/// What the letter means with Control, if anything.
std::optional<Input> shortcut(char32_t letter);

}  // namespace mancala::gui
