#pragma once

#include <algorithm>

#include <mancala/game/catalog.hpp>

namespace mancala::app {

/// A catalog as menus offer it.
struct Shelves {
  /// If no game asks to be featured, the first ones are.
  Shelves(const Catalog& catalog, std::size_t most_featured) {
    const auto& games = catalog.definitions();
    const bool any =
        std::ranges::any_of(games, [](const Definition& game) { return game.about().featured; });
    for (const Definition& game : games) {
      const bool in_front = (game.about().featured || !any) && featured.size() < most_featured;
      (in_front ? featured : others).push_back(game);
      if (!game.about().lessons.empty()) {
        taught.push_back(game);
      }
    }
  }

  std::vector<Definition> featured;
  std::vector<Definition> others;
  std::vector<Definition> taught;  ///< Those with lessons.
};

}  // namespace mancala::app
