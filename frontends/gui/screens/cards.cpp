#include "board/board_view.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

class Cards final : public Screen {
 public:
  Cards(Shell& shell, std::string heading, std::vector<Definition> games,
        std::function<void(const Variant&)> choose)
      : Screen(shell),
        heading_(std::move(heading)),
        games_(std::move(games)),
        choose_(std::move(choose)) {}

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = top_bar(ui, area);
    const auto [first, end] = pager_.page(ui, bar, games_.size(), 6);
    title(ui, bar, heading_);
    for (std::size_t i = first; i < end; ++i) {
      draw_card(ui, area.inset(0, 4).cell(i - first, 3, 2, 12), games_[i],
                [this, i] { choose_(Variant(games_[i])); });
    }
  }

 private:
  std::string heading_;
  std::vector<Definition> games_;
  std::function<void(const Variant&)> choose_;
  Pager pager_;
};

}  // namespace

void draw_card(const Widgets& ui, Rect rect, const Definition& game, Action action) {
  const About& about = game.about();
  const Variant variant(game);
  ui.surface(about.title, rect, std::move(action));
  Rect inside = Rect::around(rect.centre(), rect.width - 28,
                             std::min(rect.height - 20, rect.width * 0.4F + 100));
  write(ui.canvas, inside.cut_bottom(42), about.summary, {inside.width < 260 ? 13.F : 14.F},
        ui.theme.faint_text, Align::centre);
  write(ui.canvas, inside.cut_bottom(32, 6), about.title, {22, true}, ui.theme.text, Align::centre);
  draw_miniature(ui, about.name, variant, variant.start(), inside, false);
}

void open_cards(Shell& shell, std::string heading, std::vector<Definition> games,
                std::function<void(const Variant&)> choose) {
  shell.open(
      std::make_unique<Cards>(shell, std::move(heading), std::move(games), std::move(choose)));
}

}  // namespace mancala::gui
