#include <limits>

#include "board/finale.hpp"
#include "board/pane.hpp"
#include "screens/screens.hpp"
#include "study/tutor.hpp"

namespace mancala::gui {

namespace {

/// How long the board rests after a wrong move, before it is set up again.
constexpr float seconds_to_see_a_miss = 1.4F;

class LessonScreen final : public Screen {
 public:
  LessonScreen(Shell& shell, app::Course course, std::size_t lesson)
      : Screen(shell),
        tutor_(profile(), std::move(course), lesson),
        pane_(shell, [this](Pick move) { attempt(move); }) {
    introduce();
  }

  void appear() override { pose(); }

  bool update(float seconds) override {
    if (pane_.stage().advance(seconds)) {
      return true;
    }
    rested_ += state_ == State::missed ? seconds : 0;
    if (state_ == State::missed && rested_ >= seconds_to_see_a_miss) {
      retry();
      return true;
    }
    return finale_ && finale_->advance(shell().preferences().speed() == 0
                                           ? std::numeric_limits<float>::infinity()
                                           : seconds);
  }

  bool intercept(const Input& input) override {
    if (state_ == State::missed && input.is_deliberate()) {
      retry();
    }
    return pane_.stage().skip_on(input) ||
           pane_.intercept(
               input, tutor_.game(),
               state_ == State::asking ? std::optional(tutor_.learner()) : std::nullopt);
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, 2);
    const Rect panel = area.cut_bottom(124, 6);
    const Rect message = panel.inset(16, 6);
    pane_.draw(ui, area, demonstration_ ? *demonstration_ : tutor_.game(),
               demonstration_ ? demonstration_scene() : exercise_scene(),
               Rect(message).cut_bottom(58));
    bar = top_bar(ui, bar);
    // It is far from Next, so that a double click cannot give the answer away.
    ui.bar_button(bar, "Hint", state_ == State::asking ? [this] { hinted_ = true; } : Action());
    draw_stars(ui, bar);
    title(ui, bar, tutor_.heading());
    ui.panel(panel);
    if (demonstration_) {
      draw_introduction(ui, message);
    } else if (pane_.is_asking()) {
      write(ui.canvas, Rect(message).cut_top(52), tutor_.exercise().task, {14},
            ui.theme.faint_text);
      pane_.draw_question(ui, false);
    } else if (state_ == State::solved && !pane_.stage().is_animating()) {
      draw_praise(ui, message);
    } else {
      draw_task(ui, message);
    }
    if (finale_) {
      ui.button(
          finale_->draw(ui, *pane_.stage().layout()), "Play an easy game",
          [this] { open_play(shell(), app::Controller::begin(profile(), tutor_.easy_match())); },
          Widgets::Look::primary);
    }
  }

 private:
  enum class State : std::uint8_t { watching, asking, missed, solved };

  void introduce() {
    introduction_ = tutor_.introduction();
    if (introduction_ && introduction_->demonstration) {
      demonstration_ = introduction_->demonstration->before;
    }
  }

  void demonstrate() {
    demonstration_ = introduction_->demonstration->after();
    pane_.follow(*demonstration_, true);
    shell().targets().focus("My turn");
  }

  [[nodiscard]] std::optional<Spot> store_to_show() const {
    const Traits& traits = tutor_.game().variant().traits();
    return introduction_ && (!traits.names_winner || traits.stores_shrink)
               ? std::optional(Spot::store(tutor_.learner()))
               : std::nullopt;
  }

  Stage::Scene demonstration_scene() {
    Stage::Scene scene{.names = {app::Names().speaking_to(Side::south)},
                       .status = {"your side", ""},
                       .store = store_to_show()};
    if (demonstration_->moves().empty()) {
      scene.hint = introduction_->demonstration->move;
      scene.hint_word = "try it";
      scene.chooser = Side::south;
      scene.secret = true;
      scene.choose = [this](int /*pit*/) { demonstrate(); };
    }
    return scene;
  }

  Stage::Scene exercise_scene() {
    Stage::Scene scene{.names = tutor_.names(),
                       .target = tutor_.target(),
                       .store = store_to_show(),
                       .threat = tutor_.threat()};
    if (scene.target && scene.target->is_store()) {
      scene.store = scene.target;
    }
    if (state_ == State::asking) {
      scene.status[tutor_.learner()] = "your move";
      scene.chooser = tutor_.learner();
      scene.marks_choices = true;
      scene.secret = true;  // A preview would do the counting for the learner.
      scene.hint = hinted_ ? std::optional(tutor_.answer()) : std::nullopt;
    }
    return scene;
  }

  /// A seed for each lesson, which lights up when that is finished.
  void draw_stars(const Widgets& ui, Rect& bar) const {
    const auto& steps = tutor_.course().steps;
    const float pitch = steps.size() > 8 ? 12 : 20;
    Rect row = bar.cut_right(pitch * static_cast<float>(steps.size()), gap);
    for (const auto& [variant, lesson] : steps) {
      const Rect seed = Rect::around(row.cut_left(pitch).centre(), pitch * 0.7F, pitch * 0.7F);
      profile().has_finished(variant, lesson)
          ? ui.canvas.fill(seed, seed.roundest(), ui.theme.gain)
          : ui.canvas.outline(seed, seed.roundest(), 1.2F, ui.theme.faint_text);
    }
  }

  void draw_introduction(const Widgets& ui, Rect message) {
    const Rect buttons = message.cut_right(132, 16);
    const bool shown = !demonstration_->moves().empty();
    write(ui.canvas, message.cut_top(52), introduction_->goal, {18, true}, ui.theme.text);
    write(ui.canvas, message, introduction_->how_to_sow, {17}, ui.theme.text);
    ui.button(
        buttons.cell(0, 1, 2, gap), shown ? "Again" : "Show me", [this] { demonstrate(); },
        shown ? Widgets::Look::plain : Widgets::Look::primary);
    ui.button(
        buttons.cell(1, 1, 2, gap), "My turn",
        [this] {
          demonstration_.reset();
          pose();
        },
        shown ? Widgets::Look::primary : Widgets::Look::plain);
  }

  void draw_task(const Widgets& ui, Rect message) {
    const bool is_seen = state_ != State::solved && !pane_.stage().is_animating();
    if (const std::string& wrong = pane_.complaint().empty() ? feedback_ : pane_.complaint();
        !wrong.empty() && is_seen && !hinted_) {
      write(ui.canvas, message.cut_bottom(28), wrong, {16, true}, ui.theme.warning);
    } else if (hinted_ && state_ == State::asking) {
      write(ui.canvas, message.cut_bottom(28),
            wording::tell_preview(tutor_.game(), tutor_.answer()), {15, true}, ui.theme.guide);
    }
    write(ui.canvas, message, tutor_.exercise().task, {18}, ui.theme.text);
  }

  void draw_praise(const Widgets& ui, Rect message) {
    if (!finale_) {
      ui.button(
          Rect::around(message.cut_right(132, 16).centre(), 132, 52), "Next", [this] { go_on(); },
          Widgets::Look::primary);
    }
    if (tutor_.is_last_step()) {
      write(ui.canvas, message.cut_bottom(28), tutor_.tell_progress(), {15}, ui.theme.faint_text);
    }
    write(ui.canvas, message, feedback_, {18, true}, ui.theme.gain);
  }

  void pose() {
    state_ = demonstration_ ? State::watching : State::asking;
    hinted_ = false;
    pane_.follow(demonstration_.value_or(tutor_.game()), false);
    shell().targets().focus(demonstration_ ? "Show me" : Stage::id_of({Side::south, 0}));
  }

  void retry() {
    tutor_.retry();
    pose();
  }

  void attempt(Pick move) {
    const auto [right, text] = tutor_.attempt(move);
    state_ = right ? State::solved : State::missed;
    feedback_ = text;
    hinted_ = false;
    rested_ = 0;
    pane_.follow(tutor_.game(), true);
    if (right) {
      shell().targets().focus("Next");
    }
  }

  void go_on() {
    if (!tutor_.advance()) {
      finale_.emplace(tutor_.tell_success(), "");
      shell().play(Sound::end);
      shell().targets().focus("Play an easy game");
      return;
    }
    feedback_.clear();
    introduce();
    pose();
  }

  app::Tutor tutor_;
  BoardPane pane_;
  State state_ = State::watching;
  std::optional<app::Introduction> introduction_;
  std::optional<Game> demonstration_;  ///< While it is on show.
  std::string feedback_;
  std::optional<Finale> finale_;
  float rested_ = 0;
  bool hinted_ = false;
};

}  // namespace

void open_lesson(Shell& shell, const app::Course& course, std::size_t lesson) {
  shell.open(std::make_unique<LessonScreen>(shell, course, lesson));
}

}  // namespace mancala::gui
