#include "play/setup.hpp"

#include <span>

#include "board/board_view.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

class SetupScreen final : public Screen {
 public:
  SetupScreen(Shell& shell, const Variant& variant)
      : Screen(shell), setup_(variant, profile().settings(), profile().roster()) {}

  void appear() override { shell().targets().focus("Start"); }

  bool steps_back() override { return std::exchange(shows_rules_, false); }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = top_bar(ui, area);
    Rect foot = area.cut_bottom(54, gap);
    std::vector<app::Field> fields = setup_.form();
    std::erase_if(fields, [this](const app::Field& field) {
      return (field.part == app::Field::Part::house_rules) != shows_rules_;
    });
    ui.bar_button(bar, "Rules", [this] { open_rules(shell(), setup_.variant()); });
    ui.bar_button(
        bar, "House rules", [this] { shows_rules_ = !shows_rules_; },
        shows_rules_ ? Widgets::Look::primary : Widgets::Look::plain);
    if (shows_rules_) {
      draw_house_rules(ui, bar, area, fields);
    } else {
      draw_players(ui, area, fields);
    }
    title(ui, bar, setup_.variant().about().title);
    ui.button(foot.cut_right(220, 16), "Start", [this] { start(); }, Widgets::Look::primary);
    const std::string warning = setup_.warning();
    write(ui.canvas, foot, warning.empty() ? setup_.variant().about().summary : warning, {15},
          warning.empty() ? ui.theme.faint_text : ui.theme.warning);
  }

 private:
  void start() {
    app::Match match = setup_.match();
    setup_.remember();
    open_play(shell(), app::Controller::begin(profile(), std::move(match)));
  }

  /// The first field is the opponent.
  void draw_players(const Widgets& ui, Rect area, std::span<const app::Field> fields) {
    const app::Field& who = fields.front();
    const Rect choices = area.cut_top(54, 2);
    for (std::size_t i = 0; i < who.choices.size(); ++i) {
      ui.button(
          choices.cell(i, who.choices.size(), 1, gap), who.choices[i].name,
          [choose = who.choose, i] { choose(i); },
          i == who.chosen ? Widgets::Look::primary : Widgets::Look::plain);
    }
    write(ui.canvas, area.cut_top(28, gap), who.answer() + ": " + who.detail(), {15},
          ui.theme.faint_text, Align::centre);
    fields = fields.subspan(1);
    const std::size_t lines = (fields.size() + 1) / 2;
    const Rect grid = area.cut_top(std::min(area.height, 62 * static_cast<float>(lines)), gap);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      draw_field(ui, grid.inset(-3, 0).cell(i, 2, lines, gap).inset(3, 0), fields[i]);
    }
    if (area.height > 90) {
      draw_board(ui, area.inset(120, 12));
    }
  }

  void draw_house_rules(const Widgets& ui, Rect& bar, Rect area,
                        std::span<const app::Field> fields) {
    const auto [first, end] = pager_.page(ui, bar, fields.size(), 10);
    const std::size_t lines = (end - first + 1) / 2;
    const Rect grid = area.cut_top(std::min(area.height, 66 * static_cast<float>(lines)), gap);
    for (std::size_t i = first; i < end; ++i) {
      draw_field(ui, grid.inset(-3, 0).cell(i - first, 2, lines, gap).inset(3, 0), fields[i]);
    }
    if (area.height > 90) {
      draw_board(ui, area.inset(120, 12));
    }
  }

  void draw_board(const Widgets& ui, Rect area) const {
    draw_miniature(ui, "setup", setup_.variant(), setup_.start(), area, false);
  }

  void draw_field(const Widgets& ui, Rect rect, const app::Field& field) {
    if (field.text != nullptr) {
      ui.field(field.title, rect, *field.text, [this] { start(); });
      if (field.text->empty()) {
        write(ui.canvas, rect.inset(14, 0).cut_right(rect.width - 130), field.example, {13},
              ui.theme.faint_text.faded(0.7F), Align::right);
      }
      return;
    }
    ui.stepper(
        field.title, rect,
        field.part == app::Field::Part::house_rules ? "" : field.title + ": " + field.answer(),
        field.detail(), [field](int direction) {
          const std::size_t next = cycled(field.chosen, direction, field.choices.size());
          if (!field.is_number || (next > field.chosen) == (direction > 0)) {
            field.choose(next);
          }
        });
  }

  app::Setup setup_;
  Pager pager_;
  bool shows_rules_ = false;
};

}  // namespace

void open_setup(Shell& shell, const Variant& variant) {
  shell.open(std::make_unique<SetupScreen>(shell, variant));
}

}  // namespace mancala::gui
