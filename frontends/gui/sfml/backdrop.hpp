#pragma once

#include <array>
#include <vector>

#include <SFML/Graphics.hpp>

namespace mancala::gui {

/// A texture and where it goes, as a strip of two triangles.
struct Quad {
  const sf::Texture* texture;
  std::array<sf::Vertex, 4> corners;

  void draw(sf::RenderTarget& target) const;
  [[nodiscard]] bool operator==(const Quad& other) const;
};

/// The pictures with which a frame begins. They are large and seldom change, and to stretch and
/// blend them afresh would be most of a frame's cost under software rendering, so they are kept as
/// one image.
class Backdrop {
 public:
  /// Starts to collect a frame's pictures.
  void open();
  [[nodiscard]] bool is_open() const { return open_; }
  /// The texture must outlive the frame. `repainted` says that it has changed since the last one.
  void add(const Quad& quad, bool repainted);
  /// Covers the target with the pictures, if it is open.
  void close(sf::RenderTarget& target);

 private:
  std::vector<Quad> wanted_;
  std::vector<Quad> kept_;
  sf::RenderTexture image_;
  bool open_ = false;
};

}  // namespace mancala::gui
