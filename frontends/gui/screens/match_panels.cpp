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
    write(ui.canvas, both_fit ? box.cut_bottom(26) : box, preview, {15, true}, ui.theme.guide,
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
                std::span<const ListedMove> moves, Action on_save_state, Action on_moves) {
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
    ui.surface("Move list", foot, std::move(on_moves), Widgets::Look::flat);
    const std::string last = tail_of(ui.canvas, all, {14}, foot.width - 20);
    ui.canvas.text(last, {foot.right() - 10 - ui.canvas.width_of(last, {14}), foot.centre().y},
                   {14}, ui.theme.faint_text);
  }
}

void draw_latest_turns(const Widgets& ui, Rect box, const std::vector<std::string>& turns) {
  for (std::size_t line = 0; line < turns.size(); ++line) {
    const bool is_latest = line + 1 == turns.size();
    write(ui.canvas, box.cell(line, 1, turns.size(), 0), turns[line],
          {is_latest ? 19.F : 15.F, is_latest}, is_latest ? ui.theme.text : ui.theme.faint_text,
          Align::centre);
  }
}

void open_moves(Shell& shell, const app::Match& match,
                const std::function<void(std::size_t)>& replay) {
  const auto rows = [&shell, &match, replay] {
    const std::vector<ListedMove> listed = listed_moves(match.game());
    std::vector<ListRow> all;
    for (std::size_t count = listed.size(); count > 0; --count) {
      all.push_back({listed[count - 1].label(),
                     wording::headline(match.game(), count, match.names()),
                     [&shell, replay, count] {
                       shell.back();
                       replay(count);
                     }});
    }
    return all;
  };
  open_list(shell, {"Choose a move to see it again", "No moves yet.", rows});
}

}  // namespace mancala::gui
