#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include <mancala/game/game_file.hpp>

#include "match/description.hpp"
#include "match/narration.hpp"
#include "screens/boards.hpp"
#include "screens/preferences.hpp"
#include "screens/screens.hpp"
#include "text/text.hpp"

namespace mancala::screens {
namespace {

Control card_of(const Definition& game, const std::string& purpose, bool has_picture) {
  const About& about = game.about();
  Control card = link_to(app::tell_title(about), {{purpose, about.name}}, app::tell_summary(about));
  if (has_picture) {
    const Variant variant(game);
    card.board = board_of({variant, variant.start()});
  }
  return card;
}

/// As many as there is room for. If no game asks to be featured, the first ones are.
std::vector<Definition> featured_games(Host& host) {
  static const std::map<Frontend, std::ptrdiff_t> room{
      {Frontend::page, 3}, {Frontend::window, 4}, {Frontend::terminal, 9}};
  const auto is_featured = [](const Definition& game) { return game.about().featured; };
  std::vector<Definition> games = host.profile().catalog().definitions();
  if (std::ranges::any_of(games, is_featured)) {
    std::erase_if(games, std::not_fn(is_featured));
  }
  return {games.begin(), std::ranges::next(games.begin(), room.at(host.frontend()), games.end())};
}

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(Host& host)
      : Screen(host),
        is_first_launch_(host.frontend() != Frontend::page && profile().take_first_launch()) {
    profile().autosave().load();
  }

  bool catch_up() override {
    profile().autosave().load();
    return true;
  }

  [[nodiscard]] View view() const override {
    Section offer;
    if (const auto& saved = profile().autosave().own(); saved && !saved->match.winner()) {
      offer.items = {
          link_to(tr("Continue {game}", {{"game", app::tell_variant(saved->match.variant())}}),
                  {{"play"}}, app::tell_progress(saved->match))
              .primary()};
    } else if (is_first_launch_) {
      offer.items = {{.label = tr("New to these games?"),
                      .action = {Verb::go, 1, "games/learn"},
                      .detail = tr("Learn one in a few short, hands-on lessons."),
                      .is_current = true}};
    }
    Section games;
    for (const Definition& game : featured_games(host())) {
      games.items.push_back(card_of(game, "new", true));
    }
    const bool is_typed = host().frontend() == Frontend::terminal;
    games.buttons = {
        link_to(tr("Learn to play"), {{"games", "learn"}}),
        link_to(tr("More games"), {{"games"}}),
        link_to(tr("Puzzles"), {{"games", "puzzles"}}),
        link_to(tr("Past games"), {{"past"}}),
        is_typed ? link_to(tr("Rules"), {{"games", "rules"}}) : link_to(tr("Open"), {{"open"}}),
        is_typed ? host().storage().buttons.front() : link_to(tr("Options"), {{"options"}})};
    return List{.title = tr_as("name", "Mancala"), .sections = {offer, games}, .is_home = true};
  }

 private:
  bool is_first_launch_;
};

/// Whether its names, region or summary have every word of the search.
bool is_sought(const About& about, std::string_view search) {
  return app::answers_search(
      fmt::format("{} {} {} {} {} {}", about.name, app::tell_title(about), tr(about.region),
                  tr(about.summary), fmt::join(about.aliases, " "),
                  fmt::join(about.nicknames, " ")),
      search);
}

std::string shelf_of(const Definition& game) {
  const std::string otherwise = game.file() ? tr("Your games") : tr("Other games");
  const std::string family = game.about().family.empty() ? otherwise : tr(game.about().family);
  return game.about().featured ? tr("Best known") : family;
}

/// A game leads to the address that begins with `purpose`. With none, it is the action
/// `Verb::pick`.
Describer list_of_games(Host& host, const std::string& title, const std::string& purpose) {
  return [&host, title, purpose](const std::string& search) {
    std::vector<Section> shelves{{tr("Best known")}};
    for (const Definition& game : host.profile().catalog().definitions()) {
      if (is_sought(game.about(), search) || app::answers_search(shelf_of(game), search)) {
        Control card =
            card_of(game, purpose, game.about().featured || host.frontend() == Frontend::window);
        card.action = purpose.empty() ? Action{Verb::pick, 0, game.about().name} : card.action;
        const auto shelf = std::ranges::find(shelves, shelf_of(game), &Section::heading);
        (shelf != shelves.end() ? *shelf : shelves.emplace_back(Section{shelf_of(game)}))
            .items.push_back(std::move(card));
      }
    }
    return List{title, shelves, Field{"find", tr("Find a game by name or country")}};
  };
}

Field field_of(const Preference& option, const app::Settings& settings) {
  return {option.key,
          tr(option.title),
          tr(option.detail),
          "",
          support::names_of(option.choices, [](const auto& choice) { return tr(choice.title); }),
          static_cast<int>(option.chosen(settings))};
}

}  // namespace

Section section_of(const app::Diagram& diagram) {
  const app::Names names = app::Names().speaking_to(Side::south);
  const Game after = diagram.after();
  Board before = board_of({after.variant(), after.start()}, names);
  point_out(before, diagram.move, tr_as("a pit", "play"));
  Board result = board_of({after.variant(), after.position()}, names);
  mark_last_move(result, after);
  return {.heading = diagram.title,
          .paragraphs = {wording::tell_move(after, 1, names)},
          .boards = {before, result}};
}

std::unique_ptr<Screen> home_screen(Host& host, const Address& /*address*/) {
  return std::make_unique<HomeScreen>(host);
}

std::unique_ptr<Screen> games_screen(Host& host, const Address& address) {
  const std::map<std::string, std::string> titles{{"learn", tr("Learn which game?")},
                                                  {"puzzles", tr("Puzzles in which game?")},
                                                  {"rules", tr("The rules of which game?")},
                                                  {"position", tr("A position in which game?")}};
  const auto title = titles.find(address.part(1));
  return list_screen(host, address,
                     title == titles.end() ? list_of_games(host, tr("All the games"), "new")
                                           : list_of_games(host, title->second, title->first));
}

std::unique_ptr<Screen> which_game_screen(Host& host, Address address,
                                          std::function<void(const Variant&)> choose) {
  return list_screen(host, std::move(address),
                     list_of_games(host, tr("It names no game. Which is it?"), ""),
                     [&host, take = std::move(choose)](const Action& action) {
                       if (action.verb == Verb::pick) {
                         take(host.profile().catalog().named_variant(action.key));
                       }
                     });
}

std::unique_ptr<Screen> options_screen(Host& host, const Address& address) {
  const auto describe = [&host](const std::string& /*search*/) {
    Section options;
    for (const Preference& option : Preference::all()) {
      if (host.frontend() == Frontend::window || !option.is_for_window) {
        options.fields.push_back(field_of(option, host.profile().settings()));
      }
    }
    return List{tr("Options"), {options, host.storage()}};
  };
  return list_screen(host, address, describe, [&host](const Action& action) {
    if (action.verb == Verb::field) {
      const Preference& option = Preference::named(action.key);
      host.profile().settings().set(
          option.key, option.choices.at(static_cast<std::size_t>(action.number)).stored);
    }
  });
}

/// With no game named, those of the match in progress, whose game may be in no menu.
std::unique_ptr<Screen> rules_screen(Host& host, const Address& address) {
  app::Autosave& autosave = host.profile().autosave();
  if (!autosave.own()) {
    autosave.load();
  }
  const Variant variant = address.part(1).empty() && autosave.own()
                              ? autosave.own()->match.variant()
                              : host.variant_in(address);
  List list{tr("The rules of {game}", {{"game", app::tell_variant(variant)}}),
            {{tr("Rules"), Heading::unseen, app::tell_rules(variant)}}};
  std::ranges::transform(app::diagrams_of(variant), std::back_inserter(list.sections), section_of);
  const std::string& name = variant.about().name;
  list.sections.push_back({.buttons = {link_to(tr("Play it"), {{"new", name}}).primary(),
                                       link_to(tr("Learn it"), {{"learn", name}})}});
  if (host.frontend() == Frontend::page) {
    list.sections.back().buttons.push_back({tr("Download as a game file"), {Verb::save}});
  }
  return list_screen(host, address, list, [&host, variant](const Action& action) {
    if (action.verb == Verb::save) {
      host.hand_out(action.verb, {{}, to_toml(variant), Game(variant), nullptr});
    }
  });
}

}  // namespace mancala::screens
