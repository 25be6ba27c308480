#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

class TextScreen final : public Screen {
 public:
  TextScreen(Shell& shell, std::string heading, std::vector<std::string> paragraphs)
      : Screen(shell), heading_(std::move(heading)), paragraphs_(std::move(paragraphs)) {}

  void appear() override { shell().targets().focus("Next page"); }

  void draw(const Widgets& ui, Rect area) override {
    constexpr Font font{16};
    Rect bar = top_bar(ui, area);
    ui.panel(area);
    const Rect page =
        Rect::around(area.centre(), std::min(area.width - 48, 820.F), area.height - 28);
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
      y += 10;
    }
    for (const auto& [top, line] : pages[pager_.page(ui, bar, pages.size(), 1).first]) {
      ui.canvas.text(line, {page.x, page.y + top + line_height(font) / 2}, font, ui.theme.text);
    }
    title(ui, bar, heading_);
  }

 private:
  std::string heading_;
  std::vector<std::string> paragraphs_;
  Pager pager_;
};

}  // namespace

void open_text(Shell& shell, std::string heading, std::vector<std::string> paragraphs) {
  shell.open(std::make_unique<TextScreen>(shell, std::move(heading), std::move(paragraphs)));
}

void open_rules(Shell& shell, const Variant& variant) {
  open_text(shell, "The rules of " + app::tell_variant(variant), app::tell_rules(variant));
}

}  // namespace mancala::gui
