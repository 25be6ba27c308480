#include "screens/match_panels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "screens/screens.hpp"
#include "ui/text.hpp"

namespace mancala::gui {

void draw_message(const Widgets& ui, Rect box, const std::string& text, bool is_warning,
                  const std::string& preview) {
  if (!preview.empty()) {
    const std::size_t lines = wrap(ui.canvas, text, {13}, box.width).size();
    const bool both_fit = lines <= 2;
    box = lines == 1 ? Rect::around(box.centre(), box.width, 56) : box;
    write(ui.canvas, both_fit ? box.cut_bottom(26) : box, preview, {15, true}, ui.theme.accent,
          Align::centre);
    if (!both_fit) {
      return;
    }
  }
  write(ui.canvas, box, text, {16}, is_warning ? ui.theme.warning : ui.theme.text, Align::centre);
}

void draw_ending(const Widgets& ui, Rect box, const app::Match& match,
                 const std::string& last_move) {
  const app::Ending ending = app::tell_ending(match);
  const std::string outcome = fmt::format("{} {}{} {}", ending.reason, fmt::join(ending.sums, "; "),
                                          ending.sums.empty() ? "" : ".", ending.match);
  const std::string with_move = last_move + ' ' + outcome;
  const bool both_fit = wrap(ui.canvas, with_move, {13}, box.width).size() <= 3;
  write(ui.canvas, box, both_fit ? with_move : outcome, {15}, ui.theme.text, Align::centre);
}

void draw_state(Shell& shell, const Widgets& ui, Rect foot, const app::Match& match,
                std::span<const ListedMove> moves, Action on_save_state) {
  const app::Autosave::Status& status = shell.profile().autosave().status();
  const bool saved = status.state == app::Autosave::State::saved;
  const Rect state = foot.cut_left(saved ? 60 : foot.width - gap, gap);
  ui.surface("Save state", state, std::move(on_save_state), Widgets::Look::flat);
  write(ui.canvas, state.inset(10, 2), app::tell_status(status), {saved ? 12.F : 14.F, !saved},
        saved ? ui.theme.faint_text.faded(0.7F) : ui.theme.warning);
  if (const std::string tally = app::tell_tally(match); saved && !tally.empty()) {
    write(ui.canvas, foot.cut_left(std::min(300.F, ui.canvas.width_of(tally, {15, true}) + 1), gap),
          tally, {15, true}, ui.theme.text);
  }
  if (saved && !moves.empty()) {
    const std::string all = app::tell_moves(moves);
    ui.surface(
        "Move list", foot, [&shell, all] { open_text(shell, "Moves", {all}); },
        Widgets::Look::flat);
    const std::string last = tail_of(ui.canvas, all, {14}, foot.width - 20);
    ui.canvas.text(last, {foot.right() - 10 - ui.canvas.width_of(last, {14}), foot.centre().y},
                   {14}, ui.theme.faint_text);
  }
}

}  // namespace mancala::gui
