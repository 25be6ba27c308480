#include <algorithm>

#include <fmt/format.h>

#include <mancala/game/game_file.hpp>

#include "backup.hpp"
#include "board_json.hpp"
#include "match/shelves.hpp"
#include "site.hpp"
#include "study/diagrams.hpp"
#include "text/text.hpp"

namespace mancala::web {

namespace {

constexpr std::size_t games_in_front = 3;

Json card_of(const Definition& game, const std::string& purpose) {
  const About& about = game.about();
  const Variant variant(game);

  Json card = link_to(about.title, purpose + '/' + about.name);
  card["detail"] = app::tell_summary(about);
  return about.featured ? with(card, "board", board_json(variant, variant.start())) : card;
}

class GamesPage final : public Page {
 public:
  GamesPage(Site& site, std::string purpose) : Page(site), purpose_(std::move(purpose)) {}

  Json show() override {
    const std::vector<Definition> found =
        app::games_matching(site().catalog().definitions(), search_);
    std::vector<app::Family> families{{"Best known"}};
    std::vector<Definition> others;
    for (const Definition& game : found) {
      (game.about().featured ? families.front().games : others).push_back(game);
    }
    std::ranges::move(app::families_of(others), std::back_inserter(families));
    Json sections = Json::array();
    for (const auto& [heading, games] : families) {
      Json items = Json::array();
      for (const Definition& game : games) {
        items.push_back(card_of(game, purpose_));
      }
      if (!games.empty()) {
        sections.push_back({{"heading", heading}, {"items", items}});
      }
    }
    const char* const other_title =
        purpose_ == "puzzles" ? "Puzzles in which game?" : "All the games";
    return {{"kind", "list"},
            {"title", purpose_ == "learn" ? "Learn which game?" : other_title},
            {"search", "Find a game by name or country"},
            {"sections",
             found.empty() ? Json{{{"paragraphs", {"No game has those words."}}}} : sections}};
  }

  void act(const std::string& action, const Json& value) override {
    if (action == "search") {
      search_ = value.get<std::string>();
    }
  }

 private:
  std::string purpose_;
  std::string search_;
};

class RulesPage final : public Page {
 public:
  RulesPage(Site& site, Variant variant) : Page(site), variant_(std::move(variant)) {}

  Json show() override {
    Json sections{{{"paragraphs", app::tell_rules(variant_)}}};
    const app::Names names{app::Names().speaking_to(Side::south)};
    for (const app::Diagram& diagram : app::diagrams_of(variant_)) {
      const Game after = diagram.after();
      Json before = board_json(variant_, after.start(), names);
      put_tag(before, index_of({Side::south, diagram.move.pit()}, after.start()), "play", "act");
      Json result = board_json(variant_, after.position(), names);
      mark_last_move(result, after);
      sections.push_back({{"heading", diagram.title},
                          {"paragraphs", {wording::tell_move(after, 1, names)}},
                          {"boards", {before, result}}});
    }
    const std::string& name = variant_.about().name;
    sections.push_back(
        {{"buttons",
          {with(link_to("Play it", "new/" + name), "primary"), link_to("Learn it", "learn/" + name),
           button("Download as a game file", "download")}}});
    return {{"kind", "list"},
            {"title", "The rules of " + app::tell_variant(variant_)},
            {"sections", sections}};
  }

  void act(const std::string& action, const Json& /*value*/) override {
    if (action == "download") {
      site().download(variant_.about().name + ".toml", to_toml(variant_));
    }
  }

 private:
  Variant variant_;
};

class OptionsPage final : public Page {
 public:
  using Page::Page;

  Json show() override {
    Json fields = Json::array();
    for (const auto& [key, title, choices] : preferences()) {
      const auto chosen =
          std::ranges::find(choices, profile().settings().get(key)) - choices.begin();
      fields.push_back({{"id", fields.size()},
                        {"title", title},
                        {"choices", choices},
                        {"chosen", chosen % std::ssize(choices)}});
    }
    return {{"kind", "list"},
            {"title", "Options"},
            {"credits", true},
            {"sections",
             {{{"fields", fields}},
              {{"heading", "Your games"},
               {"paragraphs",
                {"Every move is saved in this browser, and nowhere else. To move to another "
                 "device, download a backup and open it there. That adds to what the other device "
                 "has, and removes nothing."}},
               {"buttons",
                {button("Download a backup", "backup"), link_to("Open a backup", "open"),
                 link_to("Game files", "files")}}}}}};
  }

  void act(const std::string& action, const Json& value) override {
    if (action == "field") {
      const Preference& preference = preferences().at(value["id"].get<std::size_t>());
      profile().settings().set(preference.key,
                               preference.choices.at(value["chosen"].get<std::size_t>()));
    } else if (action == "backup") {
      site().download("mancala-backup.json", backup_of(site().data()));
    }
  }
};

}  // namespace

std::unique_ptr<Page> home_page(Site& site, const Parts& /*parts*/) {
  site.profile().autosave().load();
  Json sections = Json::array();
  if (const auto& saved = site.profile().autosave().own(); saved && !saved->match.winner()) {
    const Json item = with(link_to("Continue " + app::tell_variant(saved->match.variant()), "play"),
                           "detail", app::tell_progress(saved->match));
    sections.push_back({{"items", Json::array({with(item, "primary")})}});
  }
  Json cards = Json::array();
  for (const Definition& game : app::Shelves(site.catalog(), games_in_front).featured) {
    cards.push_back(card_of(game, "new"));
  }
  sections.push_back({{"items", cards}});
  sections.push_back({{"buttons",
                       {link_to("Learn to play", "games/learn"), link_to("More games", "games"),
                        link_to("Puzzles", "games/puzzles"), link_to("Past games", "past"),
                        link_to("Open", "open"), link_to("Options", "options")}}});
  if (site.has_unusable_games()) {
    sections.push_back(
        {{"buttons", Json::array({link_to("One of your game files cannot be used", "files")})}});
  }
  return fixed_page(
      site, {{"kind", "list"}, {"title", "Mancala"}, {"home", true}, {"sections", sections}});
}

std::unique_ptr<Page> games_page(Site& site, const Parts& parts) {
  const bool is_known = !parts.empty() && (parts[0] == "learn" || parts[0] == "puzzles");
  return std::make_unique<GamesPage>(site, is_known ? parts[0] : "new");
}

/// With no game named, those of the match in progress, whose game may be in no menu.
std::unique_ptr<Page> rules_page(Site& site, const Parts& parts) {
  site.profile().autosave().load();
  const auto& saved = site.profile().autosave().own();
  return std::make_unique<RulesPage>(
      site, parts.empty() && saved ? saved->match.variant() : variant_in(site, parts));
}

std::unique_ptr<Page> options_page(Site& site, const Parts& /*parts*/) {
  return std::make_unique<OptionsPage>(site);
}

}  // namespace mancala::web
