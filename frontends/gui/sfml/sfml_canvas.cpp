#include "sfml/sfml_canvas.hpp"

#include <numbers>
#include <stdexcept>

#include "sfml/sfml_versions.hpp"

namespace mancala::gui {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view regular_font =
#include "regular_font.inc"
    ""sv;
constexpr std::string_view bold_font =
#include "bold_font.inc"
    ""sv;

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr float capital_height = 0.73F;
constexpr unsigned largest_sprite = 128;

sf::Vertex vertex(Point at, Colour colour, Point texel = {}) {
  return {{at.x, at.y}, {colour.red, colour.green, colour.blue, colour.alpha}, {texel.x, texel.y}};
}

Point heading(float radians) {
  return {std::cos(radians), std::sin(radians)};
}

}  // namespace

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target) : target_(&target) {
  if (!sfml::load(fonts_[0], regular_font) || !sfml::load(fonts_[1], bold_font)) {
    throw std::runtime_error("the built-in font cannot be read");
  }
}

void SfmlCanvas::begin() {
  const sf::Vector2f size(target_->getSize());
  scale_ = view::scale_for({size.x, size.y});
  bounds_ = {0, 0, size.x / scale_, size.y / scale_};
  target_->setView(sf::View(size / 2.F, size));
  backdrop_.open();
}

void SfmlCanvas::end() {
  backdrop_.close(*target_);
}

sf::RenderTarget& SfmlCanvas::foreground() {
  backdrop_.close(*target_);
  return *target_;
}

std::vector<SfmlCanvas::Knot> SfmlCanvas::contour(Rect rect, float radius) const {
  const Rect core = rect.inset(std::min(radius, rect.roundest()));
  const float reach = (core.x - rect.x) * scale_;
  const int steps = 2 + static_cast<int>(std::sqrt(reach) * 1.6F);
  std::vector<Knot> knots;
  float start = 0;
  for (const Point corner : {Point{core.right(), core.bottom()},
                             {core.x, core.bottom()},
                             {core.x, core.y},
                             {core.right(), core.y}}) {
    for (int step = 0; step <= steps; ++step) {
      const Point outwards =
          heading(start + quarter_turn * static_cast<float>(step) / static_cast<float>(steps));
      knots.push_back({corner * scale_ + outwards * reach, outwards});
    }
    start += quarter_turn;
  }
  knots.push_back(knots.front());
  return knots;
}

void SfmlCanvas::band(const std::vector<Knot>& knots, float outer, Colour outer_colour, float inner,
                      Colour inner_colour) {
  std::vector<sf::Vertex> strip;
  for (const auto& [at, outwards] : knots) {
    strip.push_back(vertex(at + outwards * outer, outer_colour));
    strip.push_back(vertex(at + outwards * inner, inner_colour));
  }
  foreground().draw(strip.data(), strip.size(), sf::PrimitiveType::TriangleStrip);
}

void SfmlCanvas::solid(const std::vector<Knot>& knots, Colour colour) {
  std::vector<sf::Vertex> fan;
  fan.reserve(knots.size());
  for (const auto& [at, outwards] : knots) {
    fan.push_back(vertex(at - outwards * 0.5F, colour));
  }
  foreground().draw(fan.data(), fan.size(), sf::PrimitiveType::TriangleFan);
  band(knots, 0.5F, colour.faded(0), -0.5F, colour);
}

void SfmlCanvas::fill(Rect rect, float radius, Colour colour) {
  solid(contour(rect, std::max(radius, 0.5F / scale_)), colour);
}

void SfmlCanvas::outline(Rect rect, float radius, float thickness, Colour colour) {
  const std::vector<Knot> knots = contour(rect, radius);
  const float depth = std::max(thickness * scale_, 1.F);
  band(knots, 0.5F, colour.faded(0), -0.5F, colour);
  band(knots, -0.5F, colour, 0.5F - depth, colour);
  band(knots, 0.5F - depth, colour, -0.5F - depth, colour.faded(0));
}

void SfmlCanvas::line(Point from, Point to, float thickness, Colour colour) {
  std::vector<Knot> knots;
  float angle = std::atan2(to.y - from.y, to.x - from.x) - quarter_turn;
  for (const Point end : {to, from}) {
    for (int step = 0; step <= 4; ++step) {
      const Point outwards = heading(angle + quarter_turn * static_cast<float>(step) / 2);
      knots.push_back({(end + outwards * (thickness / 2)) * scale_, outwards});
    }
    angle += 2 * quarter_turn;
  }
  knots.push_back(knots.front());
  solid(knots, colour);
}

unsigned SfmlCanvas::pixels(Font font) const {
  return static_cast<unsigned>(std::max(1L, std::lround(font.size * scale_)));
}

float SfmlCanvas::width_of(std::string_view text, Font font) {
  const sf::Font& face = fonts_[font.bold ? 1 : 0];
  float width = 0;
  for (const char32_t character : sf::String::fromUtf8(text.begin(), text.end())) {
    width += face.getGlyph(character, pixels(font), false).advance;
  }
  return width / scale_;
}

void SfmlCanvas::text(std::string_view text, Point left, Font font, Colour colour) {
  sf::Text drawn = sfml::text(fonts_[font.bold ? 1 : 0],
                              sf::String::fromUtf8(text.begin(), text.end()), pixels(font));
  // On whole pixels, to be sharp. SFML puts the baseline one character size below the position.
  const float above = static_cast<float>(pixels(font)) * (1 - capital_height / 2);
  drawn.setPosition({std::round(left.x * scale_), std::round(left.y * scale_ - above)});
  drawn.setFillColor({colour.red, colour.green, colour.blue, colour.alpha});
  foreground().draw(drawn);
}

void SfmlCanvas::picture(const Picture& picture, Rect rect, float radians) {
  const auto [found, is_new] = pictures_.try_emplace(picture.name);
  auto& [version, texture] = found->second;
  const bool repaints = is_new || version != picture.version;
  if (repaints) {
    const Image image = picture.paint();
    if (!sfml::resize(texture, {image.width, image.height})) {
      throw std::runtime_error("the graphics driver has no room for a picture");
    }
    texture.update(reinterpret_cast<const std::uint8_t*>(image.pixels.data()));
    texture.setSmooth(true);
    if (image.width <= largest_sprite) {
      static_cast<void>(
          texture.generateMipmap());  // Without it, small seeds are only a little rougher.
    }
    version = picture.version;
  }
  const sf::Vector2f size(texture.getSize());
  const Point across = heading(radians) * rect.width;
  const Point down = heading(radians + quarter_turn) * rect.height;
  const auto corner = [&](float x, float y) {
    return vertex((rect.centre() + across * (x - 0.5F) + down * (y - 0.5F)) * scale_,
                  {255, 255, 255}, {x * size.x, y * size.y});
  };
  const Quad quad{&texture, {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)}};
  if (backdrop_.is_open() && texture.getSize().x > largest_sprite) {
    backdrop_.add(quad, repaints);
  } else {
    quad.draw(foreground());
  }
}

}  // namespace mancala::gui
