#include "site.hpp"

#include <algorithm>
#include <map>

#include <mancala/board/error.hpp>
#include <mancala/game/game_file.hpp>

#include "letters.hpp"
#include "match/narration.hpp"
#include "opening.hpp"
#include "text/text.hpp"

namespace mancala::web {

namespace {

class FixedPage final : public Page {
 public:
  FixedPage(Site& site, Json screen) : Page(site), screen_(std::move(screen)) {}
  Json show() override { return screen_; }

 private:
  Json screen_;
};

}  // namespace

app::Profile& Page::profile() const {
  return site_->profile();
}

std::unique_ptr<Page> fixed_page(Site& site, Json screen) {
  return std::make_unique<FixedPage>(site, std::move(screen));
}

Variant variant_in(const Site& site, const Parts& parts) {
  return site.catalog().named_variant(parts.empty() ? "" : parts.front());
}

const std::vector<Preference>& preferences() {
  static const std::vector<Preference> all{
      {"theme", "Theme", {"wood", "sea"}},
      {"speed", "Animation", {"normal", "fast", "slow", "none"}},
      {"sound", "Sound", {"on", "off"}},
      {"route", "Route preview", {"on", "off"}}};
  return all;
}

Site::Site(Catalog built_in, const std::filesystem::path& data)
    : built_in_(std::move(built_in)), profile_(catalog_, {data, {}}) {
  reload_games();
}

void Site::reload_games() {
  catalog_ = built_in_;
  has_unusable_games_ = !add_games(catalog_, data() / "games").empty();
}

void Site::go(std::string route, bool replaces) {
  next_route_ = std::move(route);
  reply_["replaces"] = replaces;
}

void Site::ask(std::unique_ptr<Page> page) {
  page_ = std::move(page);
  route_ = "link";
}

void Site::download(const std::string& name, const std::string& text) {
  reply_["download"] = {{"name", name}, {"text", text}};
}

void Site::share(const std::string& text) {
  reply_["share"] = text;
}

void Site::open(const std::string& route) {
  static const std::map<std::string, std::unique_ptr<Page> (*)(Site&, const Parts&)> pages{
      {"", home_page},           {"games", games_page},    {"rules", rules_page},
      {"options", options_page}, {"new", setup_page},      {"play", play_page},
      {"learn", learn_page},     {"puzzles", puzzle_page}, {"past", past_page},
      {"open", open_page},       {"study", study_page},    {"files", game_files_page}};
  const auto pieces = support::split(route, '/');
  const auto maker = pages.find(std::string(pieces.front()));
  if (maker == pages.end()) {
    throw InputError("there is no page called " + support::quote(route));
  }
  page_ = maker->second(*this, Parts(pieces.begin() + 1, pieces.end()));
  route_ = route;
  page_is_stale_ = false;
}

/// Files, pasted text and links can arrive on any page.
void Site::act(const std::string& action, const Json& value) {
  if (action == "open") {
    open_text(*this, value.value("name", ""), value.value("text", ""));
  } else if (action == "link") {
    open_link(*this, value.get<std::string>());
  } else if (page_ && (!std::exchange(page_is_stale_, false) || page_->catch_up())) {
    page_->act(action, value);
  }
}

Json Site::answer(const Json& request) {
  reply_ = {{"replaces", true}};
  try {
    if (request.value("stale", false)) {
      page_is_stale_ = true;
      profile_.settings().reload();
      reload_games();
    }
    if (request.contains("route")) {
      page_.reset();
      next_route_ = request["route"].get<std::string>();
    } else {
      act(request.value("action", ""), request.value("value", Json()));
    }
    while (next_route_) {
      open(*std::exchange(next_route_, std::nullopt));
    }
  } catch (const std::runtime_error& error) {
    next_route_.reset();
    tell(support::as_sentence(error.what()));
  }
  if (!page_) {
    open("");
  }
  reply_["screen"] = page_->show();
  reply_["route"] = route_;
  for (const auto& [key, title, choices] : preferences()) {
    const std::string chosen = profile_.settings().get(key);
    reply_["preferences"][key] = std::ranges::count(choices, chosen) > 0 ? chosen : choices.front();
  }
  std::ranges::move(profile_.take_notices(), std::back_inserter(notices_));
  reply_["notices"] = std::exchange(notices_, {});
  return std::exchange(reply_, {});
}

}  // namespace mancala::web
