#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

// Lengths are in units that are at least one pixel in a window of 800 x 500 or more.
namespace mancala::view {

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
};

inline Point between(Point from, Point to, float share) {
  return from + (to - from) * share;
}

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
  /// The corner radius that makes it a circle, or a slot with round ends.
  [[nodiscard]] float roundest() const { return std::min(width, height) / 2; }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  [[nodiscard]] Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  [[nodiscard]] Rect inset(float all) const { return inset(all, all); }

  /// How far `p` is outside it, when its corners are rounded; negative inside.
  [[nodiscard]] float distance(Point p, float radius) const {
    const float across = std::abs(p.x - centre().x) - width / 2 + radius;
    const float down = std::abs(p.y - centre().y) - height / 2 + radius;
    return Point{std::max(across, 0.F), std::max(down, 0.F)}.length() +
           std::min(std::max(across, down), 0.F) - radius;
  }

  /// Each removes a strip and a gap, and returns the strip.
  Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, width, size};
    *this = {x, y + size + gap, width, height - size - gap};
    return strip;
  }
  Rect cut_bottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }
  Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, height};
    *this = {x + size + gap, y, width - size - gap, height};
    return strip;
  }
  Rect cut_right(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }

  /// One cell of a grid that is filled row by row.
  [[nodiscard]] Rect cell(std::size_t index, std::size_t columns, std::size_t rows,
                          float gap) const {
    const std::size_t row = index / columns;
    const float across = (width + gap) / static_cast<float>(columns);
    const float down = (height + gap) / static_cast<float>(rows);
    return {x + across * static_cast<float>(index % columns), y + down * static_cast<float>(row),
            across - gap, down - gap};
  }
};

/// Pixels to a unit, in a window of that many pixels.
inline float scale_for(Point window) {
  const float fit = std::min(window.x / 800, window.y / 500);
  return std::min(fit, std::max(1.F, fit * 0.8F));
}

}  // namespace mancala::view
