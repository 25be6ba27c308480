#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "board/board_view.hpp"
#include "screens/screens.hpp"
#include "study/position_editor.hpp"
#include "text/text.hpp"
#include "ui/text.hpp"

namespace mancala::gui {
namespace {

class EditorScreen final : public Screen {
 public:
  EditorScreen(Shell& shell, const Variant& variant, const Position& position)
      : Screen(shell), editor_(variant, position) {}

  void appear() override { shell().targets().focus("Add"); }

  void draw(const Widgets& ui, Rect area) override {
    Rect bar = area.cut_top(touch, gap);
    Rect foot = area.cut_bottom(touch + 4, gap);
    const Rect note = area.cut_bottom(30, gap);
    draw_board(ui, area.inset(0, 12));

    bar = top_bar(ui, bar);
    ui.bar_button(
        bar, "Analyse",
        [this] {
          const app::Replay replay({Record(editor_.game())});
          open_analysis(shell(), replay, false);
        },
        Widgets::Look::primary);
    ui.bar_button(bar, "Play from here", [this] {
      open_play(shell(),
                app::Controller::begin(
                    profile(), app::Replay({Record(editor_.game())}).match_from_here(profile())));
    });
    title(ui, bar, "Set up a position");

    const Position position = editor_.position();
    write(ui.canvas, note,
          fmt::format(
              "Choose a pit or a store to change it. There are {} in all; a game starts with {}.",
              support::counted(position.board().total_seeds(), "seed"),
              editor_.variant().start().board().total_seeds()),
          {15}, ui.theme.faint_text, Align::centre);
    ui.bar_button(foot, "Reset", [this] { editor_.restart(); });
    ui.bar_button(foot, "Clear", [this] { editor_.clear(); });
    const Rect turn = foot.cut_right(150, gap);
    ui.surface("Turn", turn, [this] { editor_.pass_turn(); });
    write(ui.canvas, turn,
          position.turn() == Turn::both
              ? "Both to move"
              : fmt::format("{} to move", name_of(position.board().mover())),
          {15, true}, ui.theme.text, Align::centre);
    static constexpr std::array tools{"Add", "Remove", "Empty", "Close"};
    for (std::size_t i = 0;
         i < tools.size() - (editor_.variant().traits().closure == Closure::none ? 1 : 0); ++i) {
      const auto tool = static_cast<app::PositionEditor::Tool>(i);
      ui.button(
          foot.cut_left(92, gap), tools[i], [this, tool] { tool_ = tool; },
          tool == tool_ ? Widgets::Look::primary : Widgets::Look::plain);
    }
  }

 private:
  void draw_board(const Widgets& ui, Rect area) {
    const Variant& variant = editor_.variant();
    const Position position = editor_.position();
    const BoardLayout layout(variant, area, shell().preferences().near_side(), true);
    const BoardView view(ui, layout);
    piles_.arrange(position);
    view.wood("board");
    view.closed_pits(position, variant.traits().closure);
    view.seeds(piles_);
    view.labels(piles_, position.board().seen_by(Side::south).closed(), {});
    view.marks(variant, position.board());
    for (const Spot spot : layout.spots()) {
      const Rect hollow = layout.hollow(spot);
      const std::string id =
          fmt::format("{} {}", name_of(spot.owner()),
                      spot.is_store() ? "store" : std::to_string(spot.pit() + 1));
      ui.targets.add({id,
                      spot.is_store() ? Rect::around(hollow.centre(), std::max(touch, hollow.width),
                                                     hollow.height)
                                      : layout.target(spot),
                      [this, spot] { editor_.apply(tool_, spot); }});
      ui.focus_ring(id, hollow, layout.corner(spot));
    }
  }

  app::PositionEditor editor_;
  app::PositionEditor::Tool tool_ = app::PositionEditor::Tool::add;
  Piles piles_;
};

}  // namespace

void open_editor(Shell& shell, const Variant& variant, const Position& position) {
  shell.open(std::make_unique<EditorScreen>(shell, variant, position));
}

}  // namespace mancala::gui
