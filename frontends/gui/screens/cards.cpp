#include "board/board_view.hpp"
#include "match/shelves.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

constexpr std::size_t most_cards = 4;

class Cards final : public Screen {
 public:
  Cards(Shell& shell, std::string heading, const std::vector<Definition>& games,
        std::function<void(const Variant&)> choose)
      : Screen(shell),
        heading_(std::move(heading)),
        games_(games),
        families_(games.size() > most_cards ? app::families_of(games)
                                            : std::vector{app::Family{"", games}}),
        choose_(std::move(choose)) {}

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = top_bar(ui, area);
    const std::vector<Definition> games =
        search_.empty() ? families_[family_].games : app::games_matching(games_, search_);
    if (games_.size() > most_cards) {
      Rect side = area.cut_left(210, gap).inset(0, 2);
      ui.field(
          "Find", side.cut_top(touch, gap), search_,
          games.empty() ? Action() : [this, game = games.front()] { choose_(Variant(game)); });
      const float height = std::min(touch, side.height / static_cast<float>(families_.size()) - 4);
      for (std::size_t i = 0; i < families_.size(); ++i) {
        ui.button(
            side.cut_top(height, 4), families_[i].title, [this, i] { show(i); },
            i == family_ && search_.empty() ? Widgets::Look::primary : Widgets::Look::plain);
      }
    }
    const auto [first, end] = pager_.page(ui, bar, games.size(), most_cards);
    title(ui, bar, heading_);
    if (games.empty()) {
      write(ui.canvas, area, "No game has those words.", {17}, ui.theme.faint_text, Align::centre);
    }
    for (std::size_t i = first; i < end; ++i) {
      draw_card(ui, area.inset(0, 2).cell(i - first, 2, 2, 10), games[i],
                [this, game = games[i]] { choose_(Variant(game)); });
    }
  }

 private:
  void show(std::size_t family) {
    family_ = family;
    search_.clear();
    pager_ = {};
  }

  std::string heading_;
  std::vector<Definition> games_;
  std::string search_;
  std::vector<app::Family> families_;
  std::size_t family_ = 0;
  std::function<void(const Variant&)> choose_;
  Pager pager_;
};

}  // namespace

void draw_card(const Widgets& ui, Rect rect, const Definition& game, Action action) {
  const About& about = game.about();
  const Variant variant(game);
  ui.surface(about.title, rect, std::move(action));
  Rect inside = Rect::around(rect.centre(), rect.width - 28,
                             std::min(rect.height - 12, rect.width * 0.4F + 100));

  write(ui.canvas, inside.cut_bottom(inside.width < 260 ? 54 : 42), app::tell_summary(about),
        {inside.width < 260 ? 13.F : 14.F}, ui.theme.faint_text, Align::centre);
  write(ui.canvas, inside.cut_bottom(28, 2), about.title, {20, true}, ui.theme.text, Align::centre);
  draw_miniature(ui, about.name, variant, variant.start(), inside, false);
}

void open_cards(Shell& shell, std::string heading, const std::vector<Definition>& games,
                std::function<void(const Variant&)> choose) {
  shell.open(std::make_unique<Cards>(shell, std::move(heading), games, std::move(choose)));
}

}  // namespace mancala::gui
