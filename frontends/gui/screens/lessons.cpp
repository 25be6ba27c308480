#include <fmt/format.h>

#include <mancala/game/exercise.hpp>

#include "screens/screens.hpp"
#include "study/tutor.hpp"

namespace mancala::gui {
namespace {

class LessonList final : public Screen {
 public:
  LessonList(Shell& shell, Variant variant)
      : Screen(shell), variant_(std::move(variant)), lessons_(lessons_of(variant_.definition())) {}

  void appear() override {
    shell().targets().focus(lessons_[app::next_lesson(profile(), variant_, lessons_)].title);
  }

  void draw(const Widgets& ui, Rect area) override {
    const std::vector<Lesson>& lessons = lessons_;
    Rect bar = top_bar(ui, area);
    const auto [first, end] = pager_.page(ui, bar, lessons.size(), 7);
    title(ui, bar, "Lessons in " + variant_.about().title);
    const Rect list = Rect::around(area.centre(), 560, area.height - 12);
    for (std::size_t i = first; i < end; ++i) {
      const bool done = profile().has_finished(variant_, lessons[i]);
      const bool next = !done && i == app::next_lesson(profile(), variant_, lessons_);
      ui.entry(
          lessons[i].title, list.cell(i - first, 1, 7, gap),
          fmt::format("{}. {}", i + 1, lessons[i].title), done ? "Done" : "",
          [this, i] { open_lesson(shell(), variant_, i); },
          next ? Widgets::Look::primary : Widgets::Look::plain);
    }
  }

 private:
  Variant variant_;
  std::vector<Lesson> lessons_;
  Pager pager_;
};

}  // namespace

void open_lessons(Shell& shell, const Variant& variant) {
  if (app::course_of(variant).size() == 1) {
    open_lesson(shell, variant, 0);
  } else {
    shell.open(std::make_unique<LessonList>(shell, variant));
  }
}

}  // namespace mancala::gui
