#include "ui/text.hpp"

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::gui {
namespace {

constexpr float smallest_text = 11;
constexpr std::size_t most_bytes_on_a_line = 600;
constexpr std::string_view ellipsis = "\u2026";

}  // namespace

std::string start_of(Canvas& canvas, std::string_view text, Font font, float width) {
  std::string start(text.substr(0, most_bytes_on_a_line));
  for (std::wstring characters = support::characters_of(start);
       characters.size() > 1 && canvas.width_of(start, font) > width;) {
    characters.pop_back();
    start = support::to_utf8(characters);
  }
  return start;
}

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width) {
  std::vector<std::string> lines;
  for (std::string_view word : support::words(text)) {
    if (!lines.empty() && canvas.width_of(lines.back() + ' ' + std::string(word), font) <= width) {
      lines.back().append(" ").append(word);
      continue;
    }
    for (; !word.empty(); word.remove_prefix(std::min(word.size(), lines.back().size()))) {
      lines.emplace_back(start_of(canvas, word, font, width));
    }
  }
  return lines;
}

void write(Canvas& canvas, Rect box, std::string_view text, Font font, Colour colour, Align align) {
  const auto room = [&] {
    return static_cast<std::size_t>(std::max(1.F, box.height / line_height(font)));
  };
  text = text.substr(0, most_bytes_on_a_line * room());
  std::vector<std::string> lines = wrap(canvas, text, font, box.width);
  while (lines.size() > room() && font.size - 1 >= smallest_text) {
    font.size -= 1;
    lines = wrap(canvas, text, font, box.width);
  }
  if (lines.size() > room()) {
    lines.resize(room());
    lines.back() = start_of(canvas, lines.back(), font, box.width - canvas.width_of(ellipsis, font))
                       .append(ellipsis);
  }
  float y = box.centre().y - line_height(font) * (static_cast<float>(lines.size()) - 1) / 2;
  for (const std::string& line : lines) {
    const float spare = box.width - canvas.width_of(line, font);
    canvas.text(line, {box.x + spare * static_cast<float>(align) / 2, y}, font, colour);
    y += line_height(font);
  }
}

std::string tail_of(Canvas& canvas, std::string_view text, Font font, float width) {
  if (text.size() <= most_bytes_on_a_line && canvas.width_of(text, font) <= width) {
    return std::string(text);
  }
  std::wstring tail = support::characters_of(
      text.substr(text.size() - std::min(text.size(), most_bytes_on_a_line)));
  while (!tail.empty() &&
         canvas.width_of(support::to_utf8(tail), font) > width - canvas.width_of(ellipsis, font)) {
    tail.erase(0, 1);
  }
  return std::string(ellipsis).append(support::to_utf8(tail));
}

}  // namespace mancala::gui
