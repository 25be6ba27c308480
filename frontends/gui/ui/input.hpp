#pragma once

#include <cstdint>

#include "view/geometry.hpp"

namespace mancala::gui {

using view::Point;
using view::Rect;

struct Input {
  enum class Kind : std::uint8_t {
    point,  ///< The pointer has moved `to`.
    press,
    release,
    character,
    tab,
    back_tab,
    left,
    right,
    up,
    down,
    home,
    end,
    enter,
    escape,
    backspace,
    erase,
    copy,
    paste,
    undo,
    redo,
    full_screen,
    unknown_shortcut,  ///< Control with a key that only the next character names.

    refresh,  ///< The window must be drawn again.
    close
  };

  Kind kind{};
  Point to{};
  char32_t character = 0;

  /// Whether it is a click or a key that should skip an animation.
  [[nodiscard]] bool is_deliberate() const {
    return kind != Kind::point && kind != Kind::release && kind != Kind::refresh;
  }
};

}  // namespace mancala::gui
