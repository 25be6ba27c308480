#include "board/move_list.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/text.hpp"
#include "ui/text.hpp"

namespace mancala::gui {
namespace {

constexpr float list_line = 25;
constexpr float word_gap = 9;
/// A list that is narrower than this starts a line for each number, as a score sheet does.
constexpr float sheet_width = 200;

Font font_of(const screens::Control& move) {
  return {14, !move.is_faint};
}

}  // namespace

void MoveList::lay_out(Canvas& canvas, float width, const std::vector<screens::Control>& moves) {
  pieces_.clear();
  std::size_t line = 0;
  float left = 0;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const screens::Control& move = moves[index];
    // A variation, and the line that goes on after it, each start afresh.
    bool starts = (index > 0 && moves[index - 1].is_faint != move.is_faint) ||
                  (width < sheet_width && move.label.find(". ") != std::string::npos);
    for (const std::string& part : wrap(canvas, move.label, font_of(move), width)) {
      const float needed = canvas.width_of(part, font_of(move));
      if ((std::exchange(starts, false) || left + needed > width) && left > 0) {
        ++line;
        left = 0;
      }
      pieces_.push_back({part, index, line, left, needed});
      left += needed + word_gap;
    }
  }
}

void MoveList::draw(const Controls& controls, Rect box,
                    const std::vector<screens::Control>& moves) {
  const Widgets& ui = controls.ui;
  ui.panel(box);
  const Rect page = box.inset(12, 4);
  const std::string state = fmt::format(
      "{} {}", page.width, fmt::join(support::names_of(moves, &screens::Control::label), " "));
  if (std::exchange(laid_out_for_, state) != state) {
    lay_out(ui.canvas, page.width, moves);
  }
  if (pieces_.empty()) {
    return;
  }
  const auto room = static_cast<std::size_t>(page.height / list_line);
  const auto current =
      std::ranges::find_if(pieces_.begin(), pieces_.end() - 1,
                           [&](const Piece& piece) { return moves[piece.move].is_current; });
  if (current->line <= top_line_ || current->line + 1 >= top_line_ + room) {
    top_line_ = current->line - std::min(current->line, room / 2);
  }
  top_line_ =
      std::min(top_line_, pieces_.back().line + 1 - std::min(pieces_.back().line + 1, room));
  std::vector<std::pair<Rect, Action>> places;
  for (const auto& [text, index, line, left, width] : pieces_) {
    if (line < top_line_ || line >= top_line_ + room) {
      continue;
    }
    const screens::Control& move = moves[index];
    const Rect place{page.x + left - word_gap / 2,
                     page.y + list_line * static_cast<float>(line - top_line_), width + word_gap,
                     list_line};
    const Colour usual = text.find('?') == std::string::npos ? ui.theme.text : ui.theme.warning;
    const Colour colour = move.is_faint ? ui.theme.faint_text : usual;
    if (move.is_current) {
      ui.canvas.fill(place.inset(0, 1), 5, ui.theme.text);
    }
    ui.canvas.text(text, {page.x + left, place.centre().y}, font_of(move),
                   move.is_current ? ui.theme.on_accent : colour);
    places.emplace_back(place, controls.action_of(move));
  }
  ui.targets.add_aside({"Moves", box, [&targets = ui.targets, places] {
                          for (const auto& [place, action] : places) {
                            if (targets.pointer() && place.contains(*targets.pointer())) {
                              action();
                            }
                          }
                        }});
}

}  // namespace mancala::gui
