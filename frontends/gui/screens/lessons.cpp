#include <fmt/format.h>

#include "screens/screens.hpp"

namespace mancala::gui {

namespace {

class LessonList final : public Screen {
 public:
  LessonList(Shell& shell, app::Course course) : Screen(shell), course_(std::move(course)) {}

  void appear() override { shell().targets().focus(course_.title_of(course_.next(profile()))); }

  void draw(const Widgets& ui, Rect area) override {
    constexpr std::size_t lines = 7;
    const std::size_t columns = course_.steps.size() > lines ? 2 : 1;
    Rect bar = top_bar(ui, area);
    const auto [first, end] = pager_.page(ui, bar, course_.steps.size(), columns * lines);
    title(ui, bar,
          fmt::format("Lessons in {}: {} of {} done", course_.goal.about().title,
                      course_.count_finished(profile()), course_.steps.size()));
    const Rect list =
        Rect::around(area.centre(), columns == 1 ? 560 : area.width, area.height - 12);
    for (std::size_t i = first; i < end; ++i) {
      const bool done = profile().has_finished(course_.steps[i].variant, course_.steps[i].lesson);
      const bool next = !done && i == course_.next(profile());
      const std::size_t place = (i - first) % lines * columns + (i - first) / lines;
      ui.entry(
          course_.title_of(i), list.cell(place, columns, lines, gap),
          fmt::format("{}. {}", i + 1, course_.title_of(i)), done ? "Done" : "",
          [this, i] { open_lesson(shell(), course_, i); },
          next ? Widgets::Look::primary : Widgets::Look::plain);
    }
  }

 private:
  app::Course course_;
  Pager pager_;
};

}  // namespace

void open_lessons(Shell& shell, const Variant& variant) {
  app::Course course(variant, shell.profile().catalog());
  if (course.steps.size() == 1) {
    open_lesson(shell, course, 0);
  } else {
    shell.open(std::make_unique<LessonList>(shell, std::move(course)));
  }
}

}  // namespace mancala::gui
