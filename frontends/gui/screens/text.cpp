#include <fmt/format.h>

#include <mancala/game/naming.hpp>

#include "board/board_view.hpp"
#include "screens/screens.hpp"
#include "study/diagrams.hpp"

namespace mancala::gui {
namespace {

/// The board with the move's route, above the board after it.
void draw_diagram(const Widgets& ui, Rect area, const app::Diagram& diagram) {
  const Game after = diagram.after();
  write(ui.canvas, area.cut_top(26), diagram.title, {17, true}, ui.theme.text, Align::centre);
  const Rect words = area.cut_bottom(76, 6);
  const Rect top = area.cut_top(area.height / 2 - 11);
  const Rect caption = area.cut_top(22);
  const BoardLayout layout =
      draw_miniature(ui, "before", after.variant(), after.start(), top.inset(4), false);
  const BoardView view(ui, layout);
  view.route(after.events_of(1), Side::south);
  const Spot origin(Side::south, diagram.move.pit());
  view.ring(origin, ui.theme.text, 3);
  view.tag(origin, label_of(origin, after.variant()), std::nullopt, BoardView::Edge::outer);
  write(ui.canvas, caption, "becomes", {13}, ui.theme.faint_text, Align::centre);
  draw_miniature(ui, "after", after.variant(), after.position(), area.inset(4), false);
  write(ui.canvas, words, narrate(after, 1, {app::Names().speaking_to(Side::south)}), {14},
        ui.theme.text, Align::centre);
}

class TextScreen final : public Screen {
 public:
  TextScreen(Shell& shell, std::string heading, std::vector<std::string> paragraphs,
             std::vector<app::Diagram> diagrams = {})
      : Screen(shell),
        heading_(std::move(heading)),
        paragraphs_(std::move(paragraphs)),
        diagrams_(std::move(diagrams)) {}

  void appear() override { shell().targets().focus("Next page"); }

  void draw(const Widgets& ui, Rect area) override {
    const Font font{diagrams_.empty() ? 16.F : 15.F};
    Rect bar = top_bar(ui, area);
    const Rect figure =
        area.cut_right(diagrams_.empty() ? 0 : area.width * 0.48F, diagrams_.empty() ? 0 : gap);
    ui.panel(area);
    const Rect page =
        Rect::around(area.centre(), std::min(area.width - 36, 820.F), area.height - 28);
    // Lines by the page, each with its distance from the top.
    std::vector<std::vector<std::pair<float, std::string>>> pages(1);
    float y = 0;
    for (const std::string& paragraph : paragraphs_) {
      std::vector<std::string> lines = wrap(ui.canvas, paragraph, font, page.width);
      const float height = line_height(font) * static_cast<float>(lines.size());
      y = y > 0 && y + height > page.height ? page.height : y;
      for (std::string& line : lines) {
        if (y + line_height(font) > page.height) {
          pages.emplace_back();
          y = 0;
        }
        pages.back().emplace_back(y, std::move(line));
        y += line_height(font);
      }
      y += 8;
    }
    // The words stay in view while the diagrams go on.
    const std::size_t shown =
        pager_.page(ui, bar, std::max(pages.size(), diagrams_.size()), 1).first;
    if (!diagrams_.empty()) {
      draw_diagram(ui, figure, diagrams_[shown % diagrams_.size()]);
    }
    for (const auto& [top, line] : pages[std::min(shown, pages.size() - 1)]) {
      ui.canvas.text(line, {page.x, page.y + top + line_height(font) / 2}, font, ui.theme.text);
    }
    title(ui, bar, heading_);
  }

 private:
  std::string heading_;
  std::vector<std::string> paragraphs_;
  std::vector<app::Diagram> diagrams_;
  Pager pager_;
};

}  // namespace

void open_text(Shell& shell, std::string heading, std::vector<std::string> paragraphs) {
  shell.open(std::make_unique<TextScreen>(shell, std::move(heading), std::move(paragraphs)));
}

void open_rules(Shell& shell, const Variant& variant) {
  shell.open(std::make_unique<TextScreen>(shell, "The rules of " + app::tell_variant(variant),
                                          app::tell_rules(variant), app::diagrams_of(variant)));
}

}  // namespace mancala::gui
