#include "game_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/game/game_file.hpp>

#include "files/files.hpp"
#include "folder.hpp"
#include "match/narration.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::web {

namespace {

namespace fs = std::filesystem;

constexpr const char* other_version = ".earlier";

fs::path games_folder(const Site& site) {
  return site.data() / "games";
}

std::string text_in(const fs::path& file) {
  return support::read_file(file, most_bytes_opened);
}

/// Throws `InputError` unless it is new, or a version of a game that came from a file.
Definition usable_game(const Site& site, const std::string& text) {
  Definition game = read_game(text, site.catalog());
  const Definition* holder = site.catalog().find(game.about().name);
  if (holder == nullptr || !holder->file() || holder->about().name != game.about().name) {
    Catalog trial = site.catalog();
    add_game(trial, game);
  }
  return game;
}

class GameFilesPage final : public Page {
 public:
  using Page::Page;

  Json show() override {
    Json items = Json::array();
    for (const fs::path& file : files_in(games_folder(site()))) {
      items.push_back(with(card_of(file), "extra",
                           with(button("Delete", "delete", file.filename().string()), "confirm",
                                "Delete this game file? Games that you played with it are kept.")));
    }
    return {
        {"kind", "list"},
        {"title", "Game files"},
        {"sections",
         Json::array(
             {{{"paragraphs",
                {items.empty()
                     ? "You have no game files. Open one to add a game of your own to the menus."
                     : "These are the games that you have added."}},
               {"items", items},
               {"buttons", Json::array({link_to("Open a game file", "open")})}}})}};
  }

  void act(const std::string& action, const Json& value) override {
    const fs::path file = games_folder(site()) /
                          fs::path(value.is_string() ? value.get<std::string>() : "").filename();
    if (action == "use") {
      use_game_file(site(), text_in(file));
    } else if (action == "download") {
      site().download(file.stem().string() + ".toml", text_in(file));
    } else if (action == "delete") {
      fs::remove(file);
      site().reload_games();
    }
  }

 private:
  [[nodiscard]] Json card_of(const fs::path& file) const {
    const std::string name = file.filename().string();
    const auto size_of = [](const About& about) {
      return fmt::format("{} pits, {} seeds.", about.size.pits, about.size.seeds);
    };
    for (const Definition& game : site().catalog().definitions()) {
      if (game.file() && game.file()->path.filename() == name) {
        return with(link_to(game.about().title, "new/" + game.about().name), "detail",
                    "In the menus. " + size_of(game.about()));
      }
    }
    try {
      const About about = usable_game(site(), text_in(file)).about();
      return with(button(about.title + ": another version", "use", name), "detail",
                  size_of(about) + " Choose it to put this one in the menus.");
    } catch (const InputError& error) {
      return with(button(support::printable(name) + " cannot be used", "download", name), "detail",
                  support::as_sentence(error.what()) + " Choose it to download it.");
    }
  }
};

}  // namespace

void use_game_file(Site& site, const std::string& text) {
  const About about = usable_game(site, text).about();
  const fs::path folder = games_folder(site);
  const fs::path file = folder / (about.name + ".toml");
  const Definition* holder = site.catalog().find(about.name);
  for (const fs::path& old : {file, holder != nullptr ? holder->file()->path : file}) {
    if (fs::exists(old)) {
      const std::string replaced = text_in(old);
      fs::remove(old);
      add_file(folder, about.name + other_version, replaced);
    }
  }
  for (const fs::path& copy : files_in(folder)) {
    if (holds(copy, text)) {
      fs::remove(copy);
    }
  }
  add_file(folder, file.filename(), text);
  site.reload_games();
  site.tell(about.title + " is now among the games.");
  site.go("new/" + about.name);
}

bool add_game_file(Site& site, const fs::path& name, const std::string& text) {
  const auto has_a_namesake = [&] {
    try {
      return site.catalog().namesake_of(read_game(text, site.catalog()).about()) != nullptr;
    } catch (const InputError&) {
      return false;  // Its base may be later in the backup.
    }
  };
  const bool gives_way = name.extension() != other_version &&
                         (fs::exists(games_folder(site) / name) || has_a_namesake());
  if (!add_file(games_folder(site),
                gives_way ? fs::path(name).replace_extension(other_version) : name, text)) {
    return false;
  }
  if (gives_way) {
    site.tell(
        fmt::format("The backup has another version of {}. Yours stays in the menus, and both are "
                    "under Options, Game files.",
                    support::printable(name.string())));
  }
  site.reload_games();
  return true;
}

std::unique_ptr<Page> game_files_page(Site& site, const Parts& /*parts*/) {
  return std::make_unique<GameFilesPage>(site);
}

}  // namespace mancala::web
