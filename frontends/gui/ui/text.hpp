#pragma once

#include "ui/canvas.hpp"

namespace mancala::gui {

enum class Align : std::uint8_t { left, centre, right };

inline float line_height(Font font) {
  return font.size * 1.34F;
}

/// Breaks between words, or inside one that is wider than a line.
std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width);

/// Draws wrapped text, centred in the height of `box`. To fit, it is first made smaller, and only
/// then ended with an ellipsis.
void write(Canvas& canvas, Rect box, std::string_view text, Font font, Colour colour,
           Align align = Align::left);

/// As much of the end of the text as fits one line.
std::string tail_of(Canvas& canvas, std::string_view text, Font font, float width);

/// The longest start of the text that fits, and at least one character.
std::string start_of(Canvas& canvas, std::string_view text, Font font, float width);

}  // namespace mancala::gui
