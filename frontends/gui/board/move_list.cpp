#include "board/move_list.hpp"

#include "text/text.hpp"

namespace mancala::gui {

void draw_move_list(const Widgets& ui, Rect box, std::span<const ListedMove> listed) {
  constexpr Font font{15};
  constexpr float line = 24;
  box = box.inset(14, 8);
  write(ui.canvas, box.cut_top(line + 4), "Moves", {14, true}, ui.theme.faint_text);
  const auto room = static_cast<std::size_t>(box.height / line);
  constexpr float indent = 38;
  std::vector<std::pair<std::string, std::string>> lines;  // A number, if it has one, and moves.
  for (const ListedMove& entry : listed.last(std::min(listed.size(), 6 * room))) {
    const std::string move = entry.text + entry.gain;
    if (entry.starts_number || lines.empty() ||
        ui.canvas.width_of(lines.back().second + move, font) > box.width - indent) {
      lines.emplace_back(
          entry.starts_number ? std::to_string(entry.number) + (entry.is_norths ? "..." : ".") : "",
          "");
    }
    lines.back().second += move + "   ";
  }
  for (const auto& [number, moves] : std::span(lines).last(std::min(lines.size(), room))) {
    const float y = box.cut_top(line).centre().y;
    ui.canvas.text(number, {box.x, y}, {13}, ui.theme.faint_text);
    ui.canvas.text(support::trim(moves), {box.x + indent, y}, font, ui.theme.text);
  }
}

}  // namespace mancala::gui
