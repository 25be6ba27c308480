#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include <mancala/game/summary.hpp>

#include "match/description.hpp"
#include "screens/board_screen.hpp"
#include "screens/screens.hpp"
#include "study/tutor.hpp"
#include "text/text.hpp"
#include "wording/advice.hpp"

namespace mancala::screens {
namespace {

/// How long the board rests after a wrong move, before it is set up again.
constexpr Milliseconds time_to_see_a_miss{1400};

class LessonScreen final : public BoardScreen {
 public:
  /// With a `step` of 0 it begins with any introduction.
  LessonScreen(Host& host, app::Course course, std::size_t lesson, std::size_t step)
      : BoardScreen(host),
        tutor_(profile(), std::move(course), lesson, std::max<std::size_t>(step, 1) - 1) {
    pose();
    state_ = step > 0 ? State::asking : state_;
  }

  [[nodiscard]] Address address() const override {
    Address address{
        {"learn", tutor_.course().goal.about().name, std::to_string(tutor_.lesson_index() + 1)}};
    if (state_ != State::watching) {
      address.query["step"] = std::to_string(tutor_.step_index() + 1);
    }
    return address;
  }

  bool tick(Moment moment) override {
    rested_ += moment.is_moving ? Milliseconds() : moment.passed;
    const bool is_due = state_ == State::missed && rested_ >= time_to_see_a_miss;
    if (is_due) {
      act({Verb::retry});
    }
    return is_due;
  }

 private:
  enum class State : std::uint8_t { watching, asking, missed, solved, finished };

  [[nodiscard]] const Game& game() const override {
    return state_ == State::watching ? *demonstration_ : tutor_.game();
  }
  [[nodiscard]] app::Names names() const override { return tutor_.names(); }
  [[nodiscard]] Side own_side() const override { return tutor_.learner(); }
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
    is_hinted_ = false;
    rested_ = {};
    animate_last_move();
  }

  void obey(const Action& action) override {
    const Verb verb = action.verb;
    is_hinted_ = verb == Verb::hint;
    if (state_ == State::watching && (verb == Verb::show || verb == Verb::press)) {
      demonstration_ = introduction_->demonstration->after();
      animate_last_move();
    } else if (state_ == State::missed || (state_ == State::watching && verb == Verb::start)) {
      tutor_.retry();
      state_ = State::asking;
    } else if (state_ == State::solved && verb == Verb::next) {
      state_ = State::finished;
      if (tutor_.advance()) {
        pose();
      }
    } else if (state_ == State::finished && verb == Verb::start) {
      host().play(app::Controller::begin(profile(), tutor_.easy_match()), false);
    }
  }

  void furnish(Table& table) const override {
    table.title = tutor_.heading();
    for (const auto& [variant, lesson] : tutor_.course().steps) {
      table.progress.push_back(profile().has_finished(variant, lesson));
    }
    table.menu = {link_to(tr("All the lessons"), {{"learn", tutor_.course().goal.about().name}}),
                  link_to(tr("Rules"), {{"rules", game().variant().name()}})};
    if (Hollow& store = table.board[Spot::store(tutor_.learner())];
        introduction_ && store.holds != Holds::nothing) {
      store.tag = {store.holds == Holds::hand ? tr("your hand") : tr("your store"), Tone::guide};
    }
    if (state_ == State::watching) {
      furnish_introduction(table);
    } else if (state_ == State::finished) {
      table.ending = {tutor_.tell_success(), {tutor_.tell_progress()}, {}, true};
      table.buttons = {Control{tr("Play an easy game"), {Verb::start}}.primary()};
    } else if (state_ == State::solved) {
      table.meanwhile = {{{tutor_.task()}}};
      table.lines = {{feedback_, Tone::gain},
                     {tutor_.is_last_step() ? tutor_.tell_progress() : "", Tone::faint}};
      table.buttons = {Control{tr("Next"), {Verb::next}}.primary()};
    } else {
      furnish_task(table);
    }
  }

  void furnish_introduction(Table& table) const {
    const bool is_shown = !game().moves().empty();
    table.meanwhile = {{{introduction_->goal}, {introduction_->how_to_sow, Tone::faint}}};
    table.lines = *table.meanwhile;
    table.buttons = {
        Control{is_shown ? tr("Again") : tr("Show me"), {Verb::show}}.primary(!is_shown),
        Control{tr("My turn"), {Verb::start}}.primary(is_shown)};
    if (is_shown) {
      table.lines.back().text = wording::tell_move(game(), 1, names());
    } else {
      point_out(table.board, introduction_->demonstration->move, tr_as("a pit", "try it"));
    }
  }

  void furnish_task(Table& table) const {
    Board& board = table.board;
    table.meanwhile = {{{tutor_.task()}}};
    table.lines = {{tutor_.task()}, {feedback_, Tone::danger}};
    table.corner = {tr("Hint"), {Verb::hint}};
    table.ticks = state_ == State::missed;
    if (const auto target = tutor_.target()) {
      board[*target].has_flag = true;
    }
    if (const Summary threat = summarise(tutor_.threat(), other(tutor_.learner()));
        threat.landing) {
      board[threat.lifted.front().pit].tag = {tr_as("a pit", "attacks"), Tone::danger};
      board[threat.landing->pit].tag = {tr_as("a pit", "ends here"), Tone::danger};
      for (const Summary::Pile& pile : threat.captured) {
        if (pile.pit.owner() == tutor_.learner()) {
          board[pile.pit].tag = {tr_as("a pit", "in danger"), Tone::danger};
        }
      }
    }
    if (is_hinted_ && state_ == State::asking) {
      point_out(board, tutor_.answer(), tr_as("a pit", "hint"));
      table.lines.back() = {wording::tell_preview(game(), tutor_.answer()), Tone::guide};
    }
  }

  app::Tutor tutor_;
  State state_ = State::asking;
  std::optional<app::Introduction> introduction_;
  std::optional<Game> demonstration_;
  std::string feedback_;
  bool is_hinted_ = false;
  Milliseconds rested_{};
};

List list_of_lessons(const app::Course& course, const app::Profile& profile) {
  Section lessons;
  for (std::size_t step = 0; const auto& [variant, lesson] : course.steps) {
    const bool is_done = profile.has_finished(variant, lesson);
    lessons.items.push_back(link_to(fmt::format("{}. {}", step + 1, course.title_of(step)),
                                    {{"learn", course.goal.about().name, std::to_string(step + 1)}},
                                    is_done ? tr_as("a lesson", "Done") : "")
                                .primary(!is_done && step == course.next(profile)));
    ++step;
  }
  return {tr("Lessons in {game}", {{"game", app::tell_title(course.goal.about())}}), {lessons}};
}

}  // namespace

std::unique_ptr<Screen> learn_screen(Host& host, const Address& address) {
  app::Course course(host.variant_in(address), host.profile().catalog());
  if (address.part(2).empty() && course.steps.size() > 1) {
    return list_screen(host, address, [&host, course](const std::string& /*search*/) {
      return list_of_lessons(course, host.profile());
    });
  }
  const auto number = support::to_number(address.part(2)).value_or(1);
  if (number < 1 || number > std::ssize(course.steps)) {
    throw InputError(tr("there is no such lesson"));
  }
  return std::make_unique<LessonScreen>(
      host, std::move(course), static_cast<std::size_t>(number - 1), address.number("step"));
}

}  // namespace mancala::screens
