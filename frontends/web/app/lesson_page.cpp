#include <fmt/format.h>

#include <mancala/game/summary.hpp>

#include "board_page.hpp"
#include "match/narration.hpp"
#include "play/controller.hpp"
#include "study/tutor.hpp"
#include "text/text.hpp"

namespace mancala::web {

namespace {

class LessonPage final : public BoardPage {
 public:
  LessonPage(Site& site, app::Course course, std::size_t lesson)
      : BoardPage(site), tutor_(profile(), std::move(course), lesson) {
    pose();
  }

 private:
  enum class State : std::uint8_t { watching, asking, missed, solved, finished };

  [[nodiscard]] const Game& game() const override {
    return state_ == State::watching ? *demonstration_ : tutor_.game();
  }
  [[nodiscard]] app::Names names() const override { return tutor_.names(); }
  [[nodiscard]] Side near_side() const override { return tutor_.learner(); }
  [[nodiscard]] std::optional<Side> chooser() const override {
    return state_ == State::asking ? std::optional(tutor_.learner()) : std::nullopt;
  }

  void pose() {
    introduction_ = tutor_.introduction();
    const bool watches = introduction_ && introduction_->demonstration;
    demonstration_ = watches ? std::optional(introduction_->demonstration->before) : std::nullopt;
    state_ = watches ? State::watching : State::asking;
    feedback_.clear();
  }

  void choose(Pick choice) override {
    const auto [right, text] = tutor_.attempt(choice);
    state_ = right ? State::solved : State::missed;
    feedback_ = text;
    hinted_ = false;
    animate_last_move();
  }

  void obey(const std::string& action, const Json& /*value*/) override {
    hinted_ = action == "hint";
    if (state_ == State::watching && action != "start") {
      demonstration_ = introduction_->demonstration->after();
      animate_last_move();
    } else if (state_ == State::watching || state_ == State::missed) {
      tutor_.retry();
      state_ = State::asking;
    } else if (state_ == State::solved && action == "next") {
      tutor_.advance() ? pose() : static_cast<void>(state_ = State::finished);
    } else if (action == "easy") {
      app::Controller::begin(profile(), tutor_.easy_match());
      site().go("play");
    }
  }

  void furnish(Json& screen) override {
    screen["title"] = tutor_.heading();
    screen["progress"] = {tutor_.course().count_finished(profile()), tutor_.course().steps.size()};
    screen["menu"] = {link_to("All the lessons", "learn/" + tutor_.course().goal.about().name),
                      link_to("Rules", "rules/" + game().variant().name())};
    if (introduction_ && game().variant().traits().has_stores) {
      tag(screen, Spot::store(tutor_.learner()),
          game().variant().traits().stores_shrink ? "your hand" : "your store", "guide");
    }
    if (state_ == State::watching) {
      furnish_introduction(screen);
    } else if (state_ == State::finished) {
      screen["ending"] = {{"title", tutor_.tell_success()},
                          {"lines", {tutor_.tell_progress()}},
                          {"rounds", Json::array()},
                          {"cheers", true}};
      screen["buttons"] = Json::array({with(button("Play an easy game", "easy"), "primary")});
    } else if (state_ == State::solved) {
      screen["lines"] = {said(feedback_, "gain"),
                         said(tutor_.is_last_step() ? tutor_.tell_progress() : "", "faint")};
      screen["buttons"] = Json::array({with(button("Next", "next"), "primary")});
    } else {
      furnish_task(screen);
    }
  }

  void tag(Json& screen, Spot spot, std::string_view text, const char* tone) const {
    put_tag(screen["board"], index_of(spot, game().position()), text, tone);
  }

  void furnish_introduction(Json& screen) const {
    const bool shown = !game().moves().empty();
    screen["lines"] = {
        said(introduction_->goal),
        said(shown ? wording::tell_move(game(), 1, names()) : introduction_->how_to_sow, "faint")};
    screen["buttons"] = {with(button(shown ? "Again" : "Show me", "show"), "primary", !shown),
                         with(button("My turn", "start"), "primary", shown)};
    if (!shown) {
      tag(screen, {Side::south, introduction_->demonstration->move.pit()}, "try it", "act");
    }
  }

  void furnish_task(Json& screen) const {
    screen["lines"] = {said(tutor_.exercise().task), said(feedback_, "danger")};
    // It is far from Next, so that a double tap cannot give the answer away.
    screen["corner"] = button("Hint", "hint");
    if (state_ == State::missed) {
      screen["after"] = "retry";
    }
    if (const auto target = tutor_.target()) {
      screen["board"]["hollows"][index_of(*target, game().position())]["flag"] = true;
    }
    if (const Summary threat = summarise(tutor_.threat(), other(tutor_.learner()));
        threat.landing) {
      tag(screen, threat.lifted.front().pit, "attacks", "danger");
      tag(screen, threat.landing->pit, "ends here", "danger");
      for (const Summary::Pile& pile : threat.captured) {
        if (pile.pit.owner() == tutor_.learner()) {
          tag(screen, pile.pit, "in danger", "danger");
        }
      }
    }
    if (hinted_ && state_ == State::asking) {
      tag(screen, {tutor_.learner(), tutor_.answer().pit()}, "hint", "act");
      screen["lines"][1] = said(wording::tell_preview(game(), tutor_.answer()), "guide");
    }
  }

  app::Tutor tutor_;
  State state_ = State::asking;
  std::optional<app::Introduction> introduction_;
  std::optional<Game> demonstration_;
  std::string feedback_;
  bool hinted_ = false;
};

}  // namespace

std::unique_ptr<Page> learn_page(Site& site, const Parts& parts) {
  app::Course course(variant_in(site, parts), site.catalog());
  if (parts.size() > 1 || course.steps.size() == 1) {
    const auto number = parts.size() > 1 ? support::number_between("the lesson", parts[1], 1,
                                                                   std::ssize(course.steps))
                                         : 1;
    return std::make_unique<LessonPage>(site, std::move(course),
                                        static_cast<std::size_t>(number - 1));
  }
  Json items = Json::array();
  for (const auto& [variant, lesson] : course.steps) {
    const std::size_t step = items.size();
    const bool done = site.profile().has_finished(variant, lesson);
    Json item = link_to(fmt::format("{}. {}", step + 1, course.title_of(step)),
                        fmt::format("learn/{}/{}", course.goal.about().name, step + 1));
    item.update({{"detail", done ? "Done" : ""},
                 {"primary", !done && step == course.next(site.profile())}});
    items.push_back(item);
  }
  return fixed_page(site, {{"kind", "list"},
                           {"title", "Lessons in " + course.goal.about().title},
                           {"sections", Json::array({{{"items", items}}})}});
}

}  // namespace mancala::web
