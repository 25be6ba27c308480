#include "board/move_list.hpp"

#include <algorithm>
#include <vector>

namespace mancala::gui {

namespace {

constexpr Font list_font{15};
constexpr float list_pitch = 24;
constexpr float list_indent = 34;
constexpr float list_column = 70;

/// A move, and where it goes: South's start in the first column, and North's in the second.
struct Cell {
  std::size_t index;
  std::size_t line;
  bool is_norths;
};

}  // namespace

void draw_move_list(const Widgets& ui, Rect box, std::span<const ListedMove> listed,
                    const std::function<void(std::size_t)>& replay) {
  const Rect whole = box;
  box = box.inset(12, 8);
  write(ui.canvas, box.cut_top(list_pitch + 4),
        listed.empty() ? "Moves" : "Click a move to see it again", {13}, ui.theme.faint_text);
  const auto room = static_cast<std::size_t>(box.height / list_pitch);
  std::vector<Cell> cells;
  for (std::size_t index = listed.size() - std::min(listed.size(), 2 * room); index < listed.size();
       ++index) {
    const bool shares_line = !cells.empty() && listed[index].is_norths && !cells.back().is_norths &&
                             !listed[index].starts_number;
    cells.push_back({index, cells.empty() ? 0 : cells.back().line + (shares_line ? 0 : 1),
                     listed[index].is_norths});
  }
  const std::size_t top =
      cells.empty() ? 0 : cells.back().line + 1 - std::min(room, cells.back().line + 1);
  std::vector<std::pair<Rect, std::size_t>> places;
  for (const auto& [index, line, is_norths] : cells) {
    if (line < top) {
      continue;
    }
    const ListedMove& move = listed[index];
    const Rect place{box.x + list_indent + (is_norths ? list_column : 0),
                     box.y + list_pitch * static_cast<float>(line - top), list_column, list_pitch};
    if (move.starts_number) {
      ui.canvas.text(std::to_string(move.number) + '.', {box.x, place.centre().y}, {13},
                     ui.theme.faint_text);
    }
    ui.canvas.text(start_of(ui.canvas, move.text + move.gain, list_font, list_column - 4),
                   {place.x, place.centre().y}, list_font, ui.theme.text);
    places.emplace_back(place, index + 1);
  }
  ui.targets.add_aside({"Moves", whole, [&targets = ui.targets, places, replay] {
                          for (const auto& [place, count] : places) {
                            if (targets.pointer() && place.contains(*targets.pointer())) {
                              replay(count);
                            }
                          }
                        }});
}

}  // namespace mancala::gui
