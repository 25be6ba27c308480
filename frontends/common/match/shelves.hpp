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

}  // namespace mancala::app
