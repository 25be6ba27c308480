#include "sfml/backdrop.hpp"

#include <algorithm>
#include <utility>

#include "sfml/sfml_versions.hpp"

namespace mancala::gui {

void Quad::draw(sf::RenderTarget& target) const {
  target.draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip,
              sf::RenderStates(texture));
}

bool Quad::operator==(const Quad& other) const {
  return texture == other.texture &&
         std::ranges::equal(corners, other.corners, {}, &sf::Vertex::position,
                            &sf::Vertex::position);
}

void Backdrop::open() {
  wanted_.clear();
  open_ = true;
}

void Backdrop::add(const Quad& quad, bool repainted) {
  wanted_.push_back(quad);
  if (repainted) {
    kept_.clear();
  }
}

void Backdrop::close(sf::RenderTarget& target) {
  if (!std::exchange(open_, false)) {
    return;
  }
  const auto draw_on = [&](sf::RenderTarget& surface) {
    for (const Quad& quad : wanted_) {
      quad.draw(surface);
    }
  };
  if (image_.getSize() != target.getSize()) {
    kept_.clear();
    if (!sfml::resize(image_, target.getSize())) {
      draw_on(target);
      return;
    }
  }
  if (kept_ != wanted_) {
    kept_ = wanted_;
    image_.clear();
    draw_on(image_);
    image_.display();
  }
  target.draw(sf::Sprite(image_.getTexture()), sf::RenderStates(sf::BlendNone));
}

}  // namespace mancala::gui
