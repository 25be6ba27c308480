#include <fmt/format.h>

#include "board/board_view.hpp"
#include "platform/clock.hpp"
#include "screens/screens.hpp"

namespace mancala::gui {
namespace {

class ConflictScreen final : public Screen {
 public:
  ConflictScreen(Shell& shell, std::function<void(std::optional<std::size_t>)> choose)
      : Screen(shell), choose_(std::move(choose)) {}

  void draw(const Widgets& ui, Rect area) override {
    const app::Autosave& autosave = profile().autosave();
    Rect bar = top_bar(ui, area);
    const auto [rival, end] = pager_.page(ui, bar, autosave.rivals().size(), 1);
    title(ui, bar, "Which game goes on?");
    write(ui.canvas, area.cut_top(48, gap),
          "Another window or machine has saved too. Choose the game to go on with; the other is "
          "kept under Past games.",
          {16}, ui.theme.faint_text);
    if (const auto& own = autosave.own(); own && rival < end) {
      draw_version(ui, area.cell(0, 2, 1, 12), "this game", *own, std::nullopt);
      draw_version(ui, area.cell(1, 2, 1, 12), "the other game", autosave.rivals()[rival].saved,
                   rival);
    }
  }

 private:
  void draw_version(const Widgets& ui, Rect box, const std::string& name,
                    const app::SavedMatch& saved, std::optional<std::size_t> rival) {
    const Position position = saved.match.game().position();
    ui.panel(box);
    box = box.inset(14);
    write(ui.canvas, box.cut_top(26), "Saved " + app::local_time(saved.saved_at), {17, true},
          ui.theme.text, Align::centre);
    write(ui.canvas, box.cut_top(44, gap),
          app::tell_variant(saved.match.variant()) + ": " + app::tell_progress(saved.match), {15},
          ui.theme.faint_text, Align::centre);
    ui.button(
        box.cut_bottom(touch + 4, gap), "Go on with " + name,
        [this, rival] {
          shell().back();
          choose_(rival);
        },
        Widgets::Look::primary);
    write(ui.canvas, box.cut_bottom(24, gap),
          fmt::format("South {}, North {}", saved.match.variant().score(position, Side::south),
                      saved.match.variant().score(position, Side::north)),
          {15}, ui.theme.text, Align::centre);
    draw_miniature(ui, name, saved.match.variant(), position, box, position.pits() <= 7);
  }

  std::function<void(std::optional<std::size_t>)> choose_;
  Pager pager_;
};

}  // namespace

void open_conflict(Shell& shell, std::function<void(std::optional<std::size_t>)> choose) {
  shell.open(std::make_unique<ConflictScreen>(shell, std::move(choose)));
}

}  // namespace mancala::gui
