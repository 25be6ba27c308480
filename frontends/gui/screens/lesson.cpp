#include <mancala/board/error.hpp>

#include "board/picker.hpp"
#include "board/stage.hpp"
#include "screens/screens.hpp"
#include "study/tutor.hpp"

namespace mancala::gui {
namespace {

class LessonScreen final : public Screen {
 public:
  LessonScreen(Shell& shell, const Variant& variant, std::size_t lesson)
      : Screen(shell),
        tutor_(profile(), variant, lesson),
        stage_(shell.preferences()),
        picker_(stage_, shell.targets(), [this](Move move) { attempt(move); }) {}

  void appear() override { pose(); }

  bool update(float seconds) override { return stage_.advance(seconds); }

  bool intercept(const Input& input) override {
    if (stage_.skip_on(input) || picker_.answers_with(input)) {
      return true;
    }
    const auto pit = feedback_ ? std::nullopt : picker_.typed_pit(input, tutor_.game());
    if (pit) {
      pick(*pit);
    }
    return pit.has_value();
  }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, gap);
    Rect message = area.cut_bottom(112, 4);
    Stage::Scene scene{app::Tutor::names()};
    if (!feedback_) {
      scene.status[tutor_.learner()] = "your move";
      scene.chooser = tutor_.learner();
      scene.secret = true;  // A preview would do the counting for the learner.
      scene.choose = [this](int pit) { pick(pit); };
      scene.hint = hinted_ ? std::optional(tutor_.answer()) : std::nullopt;
    }
    picker_.add_to(scene, message.inset(16, 6));
    stage_.draw(ui, area, tutor_.game(), scene);
    title(ui, top_bar(ui, bar), tutor_.heading());
    ui.panel(message);
    message = message.inset(16, 6);
    if (picker_.is_asking() && !stage_.is_animating()) {
      write(ui.canvas, message.cut_top(48), tutor_.exercise().task, {14}, ui.theme.faint_text);
      picker_.draw(ui, message, false);
      return;
    }
    const Rect button = Rect::around(message.cut_right(120, 16).centre(), 120, touch + 4);
    if (!feedback_ || stage_.is_animating()) {
      if (hinted_ && !feedback_ && complaint_.empty() &&
          tutor_.game().variant().traits().has_hooks) {
        write(ui.canvas, message.cut_bottom(24), app::tell_preview(tutor_.game(), tutor_.answer()),
              {15, true}, ui.theme.accent);
      }
      if (!complaint_.empty()) {
        write(ui.canvas, message.cut_bottom(24), complaint_, {15, true}, ui.theme.warning);
      }
      write(ui.canvas, message, tutor_.exercise().task, {17}, ui.theme.text);
      ui.button(button, "Hint", feedback_ ? Action() : [this] { hinted_ = true; });
      return;
    }
    const bool right = feedback_->right;
    write(ui.canvas, message.cut_top(right ? 46 : 26),
          right ? "Right. " + tutor_.exercise().why : "Not quite.", {16, true},
          right ? ui.theme.accent : ui.theme.warning);
    write(ui.canvas, message, feedback_->text, {15}, ui.theme.text);
    ui.button(
        button, right ? "Next" : "Try again", [this, right] { go_on(right); },
        Widgets::Look::primary);
  }

 private:
  void pose() {
    picker_.forget();
    feedback_.reset();
    hinted_ = false;
    complaint_.clear();
    stage_.show(tutor_.game());
    shell().targets().focus(Stage::id_of({Side::south, 0}));
  }

  void pick(int pit) {
    try {
      complaint_.clear();
      picker_.pick(tutor_.game(), {tutor_.learner(), pit});
    } catch (const InputError& error) {
      complaint_ = app::as_sentence(error.what());
    }
  }

  void attempt(Move move) {
    feedback_ = tutor_.attempt(move);
    stage_.animate(tutor_.game());
    shell().targets().focus(feedback_->right ? "Next" : "Try again");
  }

  void go_on(bool right) {
    if (!right) {
      tutor_.retry();
    } else if (!tutor_.advance()) {
      shell().tell("That was the last lesson. Now try a game.");
      shell().home();
      return;
    }
    pose();
  }

  app::Tutor tutor_;
  Stage stage_;
  Picker picker_;
  std::optional<app::Tutor::Feedback> feedback_;
  std::string complaint_;
  bool hinted_ = false;
};

}  // namespace

void open_lesson(Shell& shell, const Variant& variant, std::size_t lesson) {
  shell.open(std::make_unique<LessonScreen>(shell, variant, lesson));
}

}  // namespace mancala::gui
