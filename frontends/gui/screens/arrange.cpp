#include <fmt/format.h>

#include "board/stage.hpp"
#include "screens/screens.hpp"
#include "text/text.hpp"

namespace mancala::gui {

namespace {

class ArrangeScreen final : public Screen {
 public:
  ArrangeScreen(Shell& shell, const Game& game, std::string name, Side side,
                std::function<void(const std::vector<int>&)> done)
      : Screen(shell),
        variant_(game.variant()),
        board_(game.start().board().seen_by(side)),
        name_(std::move(name)),
        done_(std::move(done)) {}

  void appear() override { shell().targets().focus(Stage::id_of({Side::south, 0})); }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, gap);
    Rect foot = area.cut_bottom(76, gap);
    const BoardLayout layout(variant_, area.inset(0, 12), shell().preferences().near_side(), true);
    const BoardView view(ui, layout);
    piles_.arrange(Position(board_));
    view.wood("board");
    view.seeds(piles_);
    view.labels(piles_, {}, {});
    for (const Place place : board_.all_pits().own()) {
      const Spot pit(place, board_.mover());
      ui.targets.add({Stage::id_of(pit), layout.target(pit), [this, place] { touch_pit(place); }});
      ui.focus_ring(Stage::id_of(pit), layout.hollow(pit), layout.corner(pit));
      view.ring(pit, ui.theme.accent, 2);
    }
    title(ui, top_bar(ui, bar), name_ + ": set out your seeds");
    ui.panel(foot);
    foot = Rect::around(foot.centre(), foot.width - 28, touch + 4);
    ui.bar_button(
        foot, "Done", held_ > 0 ? Action() : [this] { finish(); }, Widgets::Look::primary);
    ui.bar_button(foot, "Pick up all", [this] { held_ += board_.take(board_.all_pits().own()); });
    write(ui.canvas, foot,
          held_ > 0 ? fmt::format("You hold {}. Each pit that you choose gets one.",
                                  support::counted(held_, "seed"))
                    : "Choose a pit to pick up its seeds.",
          {16}, ui.theme.text);
  }

 private:
  void touch_pit(Place pit) {
    if (held_ == 0) {
      held_ = board_.take(pit);
    } else {
      board_.add(pit, 1);
      --held_;
    }
  }

  void finish() {
    std::vector<int> counts;
    for (const Place pit : board_.all_pits().own()) {
      counts.push_back(board_.at(pit));
    }
    done_(counts);
    shell().back();
  }

  Variant variant_;
  Board board_;
  std::string name_;
  std::function<void(const std::vector<int>&)> done_;
  Piles piles_;
  int held_ = 0;
};

}  // namespace

void open_arrange(Shell& shell, const Game& game, const app::Names& names, Side side,
                  std::function<void(const std::vector<int>&)> done) {
  shell.open(std::make_unique<ArrangeScreen>(shell, game, names[side], side, std::move(done)));
}

}  // namespace mancala::gui
