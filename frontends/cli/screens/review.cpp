#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "screens/conversations.hpp"

namespace mancala::cli {
namespace {

constexpr int chart_rows = 4;  // On each side of the axis.
constexpr std::size_t chart_columns = 70;

void show_chart(Console& console, const app::Review& review, const app::Names& names) {
  const std::vector<double> values = review.chart();
  const auto [least, most] = std::ranges::minmax(values);
  const double step = std::max(1.0, std::ceil(std::max(-least, most) / chart_rows));
  const std::size_t columns = std::min(values.size(), chart_columns);
  const auto move_at = [&](std::size_t column) {
    return ((column + 1) * values.size() - 1) / columns;
  };
  console.say(fmt::format("The expected margin in seeds; above the line {} leads:", names.south));
  for (int row = chart_rows; row >= -chart_rows; --row) {
    std::string line = fmt::format("{:>5} ", row == 0 ? "0" : app::tell_value(row * step, true));
    for (std::size_t column = 0; column < columns; ++column) {
      const bool reaches = std::lround(values[move_at(column)] / step) * row >= long{row} * row;
      if (row == 0) {
        line += console.has_unicode() ? "─" : "-";
      } else if (reaches) {
        line += console.styled(console.has_unicode() ? "█" : "#",
                               row > 0 ? Style::south : Style::north);
      } else {
        line += ' ';
      }
    }
    console.write(line.erase(line.find_last_not_of(' ') + 1) + '\n');
  }
  std::string axis = " move ";
  for (std::size_t column = 0; column < columns; column += 10) {
    axis += fmt::format("{:<10}", move_at(column));
  }
  console.write(axis.erase(axis.find_last_not_of(' ') + 1) + '\n');
}

}  // namespace

void show_review(Console& console, const Game& game, const app::Names& names,
                 const app::Review& review) {
  show_chart(console, review, names);
  console.say();
  BySide<int> mistakes;
  for (std::size_t i = 0; i < review.remarks.size(); ++i) {
    if (const app::Remark& remark = review.remarks[i]; remark.is_mistake) {
      ++mistakes[remark.side];
      console.row(fmt::format("Move {:>3}, {:<3}", i + 1, to_string(game.moves()[i])),
                  fmt::format("{}: {}", names[remark.side], review.tell(i)));
    }
  }
  console.say(fmt::format("Mistakes: {} {}, {} {}.", names.south, mistakes.south, names.north,
                          mistakes.north));
}

}  // namespace mancala::cli
