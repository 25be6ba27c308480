#pragma once

#include <array>
#include <map>

#include <SFML/Graphics.hpp>

#include "sfml/backdrop.hpp"
#include "ui/canvas.hpp"

namespace mancala::gui {

/// Smooths edges by fading them over one pixel, since software rendering cannot afford to
/// multisample.
class SfmlCanvas final : public Canvas {
 public:
  explicit SfmlCanvas(sf::RenderTarget& target);

  /// Call these before and after each frame. The target may change size between frames.
  void begin();
  void end();

  [[nodiscard]] Rect bounds() const override { return bounds_; }
  [[nodiscard]] float scale() const override { return scale_; }
  float width_of(std::string_view text, Font font) override;
  void fill(Rect rect, float radius, Colour colour) override;
  void outline(Rect rect, float radius, float thickness, Colour colour) override;
  void line(Point from, Point to, float thickness, Colour colour) override;
  void text(std::string_view text, Point left, Font font, Colour colour) override;
  void picture(const Picture& picture, Rect rect, float radians) override;

 private:
  /// A point of a contour, in pixels, with the way out.
  struct Knot {
    Point at;
    Point outwards;
  };

  struct Painted {
    std::string version;
    sf::Texture texture;
  };

  /// The target, with the backdrop on it.
  sf::RenderTarget& foreground();
  [[nodiscard]] std::vector<Knot> contour(Rect rect, float radius) const;
  void band(const std::vector<Knot>& knots, float outer, Colour outer_colour, float inner,
            Colour inner_colour);
  void solid(const std::vector<Knot>& knots, Colour colour);
  [[nodiscard]] unsigned pixels(Font font) const;

  sf::RenderTarget* target_;
  Rect bounds_;
  float scale_ = 1;
  std::array<sf::Font, 2> fonts_;  ///< Regular and bold.
  std::map<std::string, Painted> pictures_;
  Backdrop backdrop_;
};

}  // namespace mancala::gui
