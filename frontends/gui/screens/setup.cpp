#include "match/setup.hpp"

#include <fmt/format.h>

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
    const std::vector<Row> rows = rows_for(ui);
    const auto [first, end] = pager_.page(ui, bar, rows.size(), 12);
    ui.bar_button(bar, "Rules", [this] { open_rules(shell(), setup_.variant); });
    title(ui, bar, setup_.variant.about().title);
    Rect foot = area.cut_bottom(54, gap);
    const std::size_t lines = (end - first + 1) / 2;
    const Rect grid = area.cut_top(std::min(area.height, 66 * static_cast<float>(lines)), gap);
    for (std::size_t i = first; i < end; ++i) {
      rows[i](grid.inset(-3, 0).cell(i - first, 2, lines, gap).inset(3, 0));
    }
    if (area.height > 90) {
      draw_miniature(ui, "setup", setup_.variant, setup_.variant.start(), area.inset(120, 12),
                     false);
    }
    ui.button(foot.cut_right(220, 16), "Start", [this] { start(); }, Widgets::Look::primary);
    const std::string warning = setup_.warning();
    write(ui.canvas, foot, warning.empty() ? setup_.variant.about().summary : warning, {15},
          warning.empty() ? ui.theme.faint_text : ui.theme.accent);
  }

 private:
  using Row = std::function<void(Rect)>;

  void start() { open_play(shell(), app::Controller::begin(profile(), setup_.match())); }

  void resize(int more_pits, int more_seeds) {
    const BoardSize size = setup_.variant.size();
    const int pits = std::clamp(size.pits + more_pits, 1, max_pits);
    setup_.resize({pits, std::clamp(size.seeds + more_seeds, 1, max_seeds / (2 * pits))});
  }

  void step_option(const OptionInfo& option, int direction) {
    const auto index =
        static_cast<std::size_t>(&setup_.variant.choice(option) - option.choices.data());
    setup_.variant = setup_.variant.with(
        option.name + '=' + option.choices[cycled(index, direction, option.choices.size())].name);
  }

  std::vector<Row> rows_for(const Widgets& ui) {
    std::vector<Row> rows;
    const auto add = [&](const std::string& name, const auto& value, const std::string& detail,
                         const std::function<void(int)>& step) {
      rows.emplace_back([&ui, name, text = fmt::format("{}: {}", name, value), detail,
                         step](Rect rect) { ui.stepper(name, rect, text, detail, step); });
    };
    const Variant& variant = setup_.variant;
    const app::Level& level = app::levels()[setup_.level];
    add("Opponent", level.title, level.description, [this](int direction) {
      setup_.level = cycled(setup_.level, direction, app::levels().size());
    });
    if (!variant.traits().opens_together) {
      add("Who starts", setup_.match().names()[setup_.first], "",
          [this](int) { setup_.first = other(setup_.first); });
    }
    for (const Side side : sides) {
      if (setup_.players()[side].is_person()) {
        rows.emplace_back([&ui, this, side](Rect rect) {
          ui.field(fmt::format("{}'s name", name_of(side)), rect, setup_.names[side],
                   [this] { start(); });
        });
      }
    }
    const BoardSize usual = variant.about().size;
    add("Pits", variant.size().pits, fmt::format("in each row; usually {}", usual.pits),
        [this](int more) { resize(more, 0); });
    add("Seeds", variant.size().seeds, fmt::format("in each pit; usually {}", usual.seeds),
        [this](int more) { resize(0, more); });
    if (variant.traits().has_rounds) {
      add("Rounds", setup_.rounds, "pits that you cannot refill are burnt", [this](int more) {
        setup_.rounds = std::clamp(setup_.rounds + more, 1, app::most_rounds);
      });
    }
    for (const OptionInfo& option : variant.definition().options()) {
      add(app::tell_option(option), variant.choice(option).name, variant.choice(option).meaning,
          [this, &option](int direction) { step_option(option, direction); });
    }
    return rows;
  }

  app::Setup setup_;
  Pager pager_;
};

}  // namespace

void open_setup(Shell& shell, const Variant& variant) {
  shell.open(std::make_unique<SetupScreen>(shell, variant));
}

}  // namespace mancala::gui
