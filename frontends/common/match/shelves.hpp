#pragma once

#include <algorithm>
#include <string>

#include <mancala/game/catalog.hpp>

#include "match/narration.hpp"

namespace mancala::app {

struct Family {
  std::string title;
  std::vector<Definition> games{};
};

/// The games by family, in the order in which each first appears.
inline std::vector<Family> families_of(const std::vector<Definition>& games) {
  std::vector<Family> families;
  for (const Definition& game : games) {
    const std::string otherwise = game.file() ? tr("Your games") : tr("Other games");
    const std::string title = game.about().family.empty() ? otherwise : tr(game.about().family);
    const auto known = std::ranges::find(families, title, &Family::title);
    (known != families.end() ? *known : families.emplace_back(Family{title})).games.push_back(game);
  }
  return families;
}

/// Those whose names, region or summary have every word of the search.
inline std::vector<Definition> games_matching(std::vector<Definition> games,
                                              std::string_view search) {
  std::erase_if(games, [&](const Definition& game) {
    const About& about = game.about();
    std::string text =
        about.name + ' ' + tell_title(about) + ' ' + tr(about.region) + ' ' + tr(about.summary);
    for (const auto* names : {&about.aliases, &about.nicknames}) {
      for (const std::string& name : *names) {
        text += ' ' + name;
      }
    }
    return !answers_search(text, search);
  });
  return games;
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
    }
  }

  std::vector<Definition> featured;
  std::vector<Definition> others;
};

}  // namespace mancala::app
