#include <algorithm>

#include <fmt/format.h>

#include "backup.hpp"
#include "files/files.hpp"
#include "match/narration.hpp"
#include "opening.hpp"
#include "platform/clock.hpp"
#include "play/controller.hpp"
#include "sealed_choice.hpp"
#include "site.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::web {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_games_listed = 200;

class PastPage final : public Page {
 public:
  explicit PastPage(Site& site) : Page(site) { reload(); }

  Json show() override {
    Json by_link = Json::array();
    Json items = Json::array();
    for (std::size_t index = 0; index < games_.size(); ++index) {
      const app::Match& match = games_[index].match;
      const bool waits = match.letter && !match.winner();
      if (!waits && items.size() == most_games_listed) {
        continue;
      }
      const std::string title = app::tell_variant(match.variant());
      Json item = button(title + ": " + app::tell_progress(match),
                         match.winner() ? "study" : "resume", index);
      item["detail"] =
          state_of(games_[index]) + app::local_time(games_[index].saved_at, "%Y-%m-%d %H:%M");
      item["extra"] = with(button("Delete", "delete", index), "confirm",
                           fmt::format("Delete this game of {} for good?", title));
      if (app::answers_search(to_text({item["label"], item["detail"]}), search_)) {
        (waits ? by_link : items).push_back(item);
      }
    }
    Json sections = Json::array();
    for (const auto& [heading, list] : {std::pair("Games by link", &by_link),
                                        {"Played here", &items},
                                        {"Opened and studied", &studies_}}) {
      if (!list->empty()) {
        sections.push_back({{"heading", heading}, {"items", *list}});
      }
    }
    if (items.size() == most_games_listed) {
      sections.push_back(
          {{"paragraphs", {"Only the newest games are listed. Search to find older ones."}}});
    }
    const auto standings = support::names_of(app::standings_in(games_), app::tell_standing);
    if (!standings.empty()) {
      sections.push_back({{"heading", "Wins and losses"}, {"paragraphs", standings}});
    }
    if (sections.empty()) {
      sections.push_back({{"paragraphs",
                           {search_.empty() ? "Games that you finish or leave will be kept here."
                                            : "No game has those words."}}});
    }
    return {{"kind", "list"},
            {"title", "Past games"},
            {"search", "Find a game"},
            {"sections", sections}};
  }

  void act(const std::string& action, const Json& value) override {
    if (action == "search") {
      search_ = value.get<std::string>();
    } else if (action == "study") {
      site().go(notes_on(
          site(), app::file_text(games_.at(value.get<std::size_t>()).match.records_to_keep())));
    } else if (action == "resume") {
      app::Controller::resume(profile(), games_.at(value.get<std::size_t>()));
      site().go("play");
    } else if (action == "delete") {
      value.is_string() ? static_cast<void>(fs::remove(study_file(
                              site(), fs::path(value.get<std::string>()).filename().string())))
                        : profile().autosave().forget(games_.at(value.get<std::size_t>()));
      reload();
    }
  }

 private:
  [[nodiscard]] const char* state_of(const app::SavedMatch& saved) const {
    if (saved.match.winner()) {
      return "";
    }
    if (saved.match.letter) {
      return is_own_turn(saved.match) ? "Your move. " : "Waiting for your friend. ";
    }
    return saved.file == profile().autosave().status().file ? "In progress. " : "";
  }

  void reload() {
    profile().autosave().load();
    games_ = profile().autosave().history();
    if (const auto& own = profile().autosave().own(); own && !own->match.winner()) {
      games_.insert(games_.begin(), *own);
    }
    studies_ = Json::array();
    std::error_code no_folder;
    for (const auto& entry : fs::directory_iterator(site().data() / "analysis", no_folder)) {
      const std::string name = entry.path().stem().string();
      const std::string text = support::read_file(entry.path(), most_backup_bytes);
      const bool is_changed = !is_as_opened(name, text);
      Json item = link_to(title_of(text), "study/" + name);
      item["detail"] = is_changed ? "With your changes" : "Unchanged";
      item["extra"] = with(
          button("Delete", "delete", name), "confirm",
          is_changed ? "Delete this, with your changes to it?" : "Delete this unchanged copy?");
      studies_.push_back(item);
    }
  }

  /// From its first game, which is all that is parsed of a long file.
  [[nodiscard]] std::string title_of(const std::string& text) const {
    constexpr std::size_t enough = 20'000;
    try {
      const Record record = read_archive(text.substr(0, enough), site().catalog()).records.front();
      const app::Names names = app::names_in(record);
      return fmt::format("{}: {} against {}", app::tell_variant(record.variant), names.south,
                         names.north) +
             wording::in_brackets(app::tell_occasion(record));
    } catch (const InputError&) {
      return "A record that names no game";
    }
  }

  std::vector<app::SavedMatch> games_;
  Json studies_;
  std::string search_;
};

}  // namespace

std::unique_ptr<Page> past_page(Site& site, const Parts& /*parts*/) {
  return std::make_unique<PastPage>(site);
}

}  // namespace mancala::web
