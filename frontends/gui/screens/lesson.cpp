#include "board/pane.hpp"
#include "screens/screens.hpp"
#include "study/tutor.hpp"

namespace mancala::gui {
namespace {

class LessonScreen final : public Screen {
 public:
  LessonScreen(Shell& shell, const Variant& variant, std::size_t lesson)
      : Screen(shell),
        tutor_(profile(), variant, lesson),
        pane_(shell, [this](Pick move) { attempt(move); }) {
    if (lesson == 0) {
      introduction_.emplace(tutor_.game().variant());
      if (introduction_->demonstration) {
        demonstration_ = introduction_->demonstration->before;
      }
    }
  }

  void appear() override { pose(); }

  bool update(float seconds) override { return pane_.stage().advance(seconds); }

  bool intercept(const Input& input) override {
    return pane_.stage().skip_on(input) ||
           pane_.intercept(
               input, tutor_.game(),
               feedback_ || demonstration_ ? std::nullopt : std::optional(tutor_.learner()));
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, 2);
    const Rect panel = area.cut_bottom(124, 6);
    const Rect message = panel.inset(16, 6);
    pane_.draw(ui, area, demonstration_ ? *demonstration_ : tutor_.game(),
               demonstration_ ? demonstration_scene() : exercise_scene(), lower_part(message));
    title(ui, top_bar(ui, bar), tutor_.heading());
    ui.panel(panel);
    if (demonstration_) {
      draw_introduction(ui, message);
    } else if (pane_.is_asking()) {
      write(ui.canvas, Rect(message).cut_top(52), tutor_.exercise().task, {14},
            ui.theme.faint_text);
      pane_.draw_question(ui, false);
    } else if (feedback_ && !pane_.stage().is_animating()) {
      draw_feedback(ui, message);
    } else {
      draw_task(ui, message);
    }
  }

 private:
  static Rect lower_part(Rect message) { return message.cut_bottom(58); }
  static Rect cut_button(Rect& message) {
    return Rect::around(message.cut_right(132, 16).centre(), 132, 52);
  }

  void demonstrate() {
    demonstration_ = introduction_->demonstration->after();
    pane_.follow(*demonstration_, true);
    shell().targets().focus("My turn");
  }

  Stage::Scene demonstration_scene() {
    Stage::Scene scene{{std::string(app::you), "North"}, {"your side", ""}};
    if (demonstration_->moves().empty()) {
      scene.hint = introduction_->demonstration->move;
      scene.hint_word = "watch";
      scene.chooser = Side::south;
      scene.secret = true;
      scene.choose = [this](int /*pit*/) { demonstrate(); };
    }
    return scene;
  }

  Stage::Scene exercise_scene() {
    Stage::Scene scene{.names = tutor_.names(), .target = tutor_.target()};
    if (!feedback_) {
      scene.status[tutor_.learner()] = "your move";
      scene.chooser = tutor_.learner();
      scene.marks_choices = true;
      scene.secret = true;  // A preview would do the counting for the learner.

      scene.hint = hinted_ ? std::optional(tutor_.answer()) : std::nullopt;
    }
    return scene;
  }

  void draw_introduction(const Widgets& ui, Rect message) {
    const Rect buttons = message.cut_right(132, 16);
    const bool shown = !demonstration_->moves().empty();
    write(ui.canvas, message.cut_top(52), introduction_->goal, {18, true}, ui.theme.accent);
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
    ui.button(cut_button(message), "Hint", feedback_ ? Action() : [this] { hinted_ = true; });
    if (!pane_.complaint().empty()) {
      write(ui.canvas, message.cut_bottom(24), pane_.complaint(), {15, true}, ui.theme.warning);
    } else if (hinted_ && !feedback_ && tutor_.game().variant().traits().has_hooks) {
      write(ui.canvas, message.cut_bottom(24),
            wording::tell_preview(tutor_.game(), tutor_.answer()), {15, true}, ui.theme.accent);
    }
    write(ui.canvas, message, tutor_.exercise().task, {17}, ui.theme.text);
  }

  void draw_feedback(const Widgets& ui, Rect message) {
    const bool right = feedback_->right;
    ui.button(
        cut_button(message), onwards(), [this, right] { go_on(right); }, Widgets::Look::primary);
    write(ui.canvas, message.cut_top(54),
          right ? "Right. " + tutor_.exercise().why : tutor_.exercise().task, {16, right},
          right ? ui.theme.accent : ui.theme.text);
    write(ui.canvas, message, (right ? "" : "Not quite. ") + feedback_->text, {15},
          right ? ui.theme.text : ui.theme.warning);
  }

  [[nodiscard]] std::string onwards() const {
    if (!feedback_->right) {
      return "Try again";
    }
    return tutor_.is_very_last() ? "Play an easy game" : "Next";
  }

  void pose() {
    feedback_.reset();
    hinted_ = false;
    pane_.follow(demonstration_.value_or(tutor_.game()), false);
    shell().targets().focus(demonstration_ ? "Show me" : Stage::id_of({Side::south, 0}));
  }

  void attempt(Pick move) {
    feedback_ = tutor_.attempt(move);
    pane_.follow(tutor_.game(), true);
    shell().targets().focus(onwards());
  }

  void go_on(bool right) {
    if (!right) {
      tutor_.retry();
    } else if (!tutor_.advance()) {
      open_play(shell(), app::Controller::begin(profile(), tutor_.easy_match()));
      return;
    }
    pose();
  }

  app::Tutor tutor_;
  BoardPane pane_;
  std::optional<app::Introduction> introduction_;
  std::optional<Game> demonstration_;  ///< While it is on show.
  std::optional<app::Tutor::Feedback> feedback_;

  bool hinted_ = false;
};

}  // namespace

void open_lesson(Shell& shell, const Variant& variant, std::size_t lesson) {
  shell.open(std::make_unique<LessonScreen>(shell, variant, lesson));
}

}  // namespace mancala::gui
