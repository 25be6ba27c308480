#pragma once

#include <algorithm>
#include <string>

#include <mancala/game/catalog.hpp>

namespace mancala::app {

struct Family {
  std::string title;
  std::vector<Definition> games{};
};

/// The games by family, in the order in which each first appears.
inline std::vector<Family> families_of(const std::vector<Definition>& games) {
  std::vector<Family> families;
  for (const Definition& game : games) {
    const std::string title = game.about().family.empty() ? "Other games" : game.about().family;
    const auto known = std::ranges::find(families, title, &Family::title);
    (known != families.end() ? *known : families.emplace_back(Family{title})).games.push_back(game);
  }
  return families;
}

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
