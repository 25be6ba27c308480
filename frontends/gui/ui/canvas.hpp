#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "view/geometry.hpp"

namespace mancala::gui {

using view::Point;
using view::Rect;

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }
  [[nodiscard]] constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }
};

struct Font {
  float size = 15;
  bool bold = false;
};

struct Image {
  unsigned width = 0;
  unsigned height = 0;
  std::vector<Colour> pixels;
};

/// An image that is painted only when it is first drawn, or when `version` changes.
struct Picture {
  std::string name;
  std::string version;
  std::function<Image()> paint;
};

/// Where a screen draws. Every edge is smooth.
class Canvas {
 public:
  Canvas() = default;
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  virtual ~Canvas() = default;

  [[nodiscard]] virtual Rect bounds() const = 0;
  /// Pixels to a unit.
  [[nodiscard]] virtual float scale() const = 0;
  virtual float width_of(std::string_view text, Font font) = 0;

  virtual void fill(Rect rect, float radius, Colour colour) = 0;
  /// The line lies inside the rectangle.
  virtual void outline(Rect rect, float radius, float thickness, Colour colour) = 0;
  virtual void line(Point from, Point to, float thickness, Colour colour) = 0;
  /// `left` is the start of the line, at the middle of a capital's height.
  virtual void text(std::string_view text, Point left, Font font, Colour colour) = 0;
  virtual void picture(const Picture& picture, Rect rect, float radians) = 0;
};

}  // namespace mancala::gui
