#pragma once

#include <string>
#include <vector>

#include <mancala/game/game.hpp>

namespace mancala::app {

/// A move from a real game that shows one rule at work.
struct Diagram {
  std::string title;
  Game before;
  Pick move;

  [[nodiscard]] Game after() const;
};

/// Plain sowing, and then whichever of an earned move, a relay and a capture the game has. Each is
/// the shortest such move of South's in some random games, which are always the same.
std::vector<Diagram> diagrams_of(const Variant& variant);

}  // namespace mancala::app
