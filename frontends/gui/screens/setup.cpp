#include "match/setup.hpp"

#include "board/board_view.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

class SetupScreen final : public Screen {
 public:
  SetupScreen(Shell& shell, const Variant& variant) : Screen(shell), setup_(variant) {}

  void appear() override { shell().targets().focus("Start"); }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = top_bar(ui, area);
    const std::vector<app::Field> rows = setup_.form();
    const auto [first, end] = pager_.page(ui, bar, rows.size(), 12);
    ui.bar_button(bar, "Rules", [this] { open_rules(shell(), setup_.variant()); });
    title(ui, bar, setup_.variant().about().title);
    Rect foot = area.cut_bottom(54, gap);
    const std::size_t lines = (end - first + 1) / 2;
    const Rect grid = area.cut_top(std::min(area.height, 66 * static_cast<float>(lines)), gap);
    for (std::size_t i = first; i < end; ++i) {
      draw_field(ui, grid.inset(-3, 0).cell(i - first, 2, lines, gap).inset(3, 0), rows[i]);
    }
    if (area.height > 90) {
      draw_miniature(ui, "setup", setup_.variant(), setup_.variant().start(), area.inset(120, 12),
                     false);
    }
    ui.button(foot.cut_right(220, 16), "Start", [this] { start(); }, Widgets::Look::primary);
    const std::string warning = setup_.warning();
    write(ui.canvas, foot, warning.empty() ? setup_.variant().about().summary : warning, {15},
          warning.empty() ? ui.theme.faint_text : ui.theme.accent);
  }

 private:
  void start() { open_play(shell(), app::Controller::begin(profile(), setup_.match())); }

  void draw_field(const Widgets& ui, Rect rect, const app::Field& field) {
    if (field.text != nullptr) {
      ui.field(field.title, rect, *field.text, [this] { start(); });
      return;
    }
    ui.stepper(field.title, rect, field.title + ": " + field.answer(), field.detail(),
               [field](int direction) {
                 const std::size_t next = cycled(field.chosen, direction, field.choices.size());
                 if (!field.is_number || (next > field.chosen) == (direction > 0)) {
                   field.choose(next);
                 }
               });
  }

  app::Setup setup_;
  Pager pager_;
};

}  // namespace

void open_setup(Shell& shell, const Variant& variant) {
  shell.open(std::make_unique<SetupScreen>(shell, variant));
}

}  // namespace mancala::gui
