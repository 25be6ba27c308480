#include "terminal/review.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>

namespace mancala::cli {
namespace {

constexpr int chart_rows = 4;  // On each side of the axis.
constexpr std::size_t chart_columns = 70;

void show_chart(Console& console, const Review& review, const std::vector<ListedMove>& listed) {
  const std::vector<double> values = review.chart();
  const auto [least, most] = std::ranges::minmax(values);
  const double step = std::max(1.0, std::ceil(std::max(-least, most) / chart_rows));
  const std::size_t columns = std::min(values.size(), chart_columns);
  const auto move_at = [&](std::size_t column) {
    return ((column + 1) * values.size() - 1) / columns;
  };
  console.say(tr("The expected margin in seeds; above the line South leads:"));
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
  std::string axis = fmt::format("{:>5} ", tr("move"));
  for (std::size_t column = 0; column < columns; column += 10) {
    axis += fmt::format("{:<10}", move_at(column) == 0 ? 0 : listed[move_at(column) - 1].number);
  }
  console.write(axis.erase(axis.find_last_not_of(' ') + 1) + '\n');
}

}  // namespace

void show_variations(Console& console, const app::Replay& replay) {
  for (const std::string& line : replay.variations()) {
    console.row(fmt::format("{:>7} ", tr_as("a variation", "or")), line);
  }
}

void show_review(Console& console, const Record& record, const Review& review) {
  const std::vector<ListedMove> listed = listed_moves(record.game());
  Game game(record.variant, record.start);
  app::Replay replay({record});
  const app::Names names = replay.names();
  if (const std::string occasion = app::tell_occasion(record); !occasion.empty()) {
    console.say(occasion, Style::strong);
  }
  show_chart(console, review, listed);
  console.say();
  for (std::size_t i = 0; replay.step(1); game.play(record.moves[i++])) {
    const Remark& remark = review.remarks[i];
    if (remark.is_mistake || !replay.variations().empty()) {
      console.row(
          fmt::format("{:<11}", (replay.label() == listed[i].label()
                                     ? listed[i].label() + app::sign_of(remark, record.variant)
                                     : replay.label()) +
                                    ' '),
          fmt::format("{}: {}", names[remark.side], app::tell_remark(game, review)));
      show_variations(console, replay);
    }
  }
  for (const Side side : sides) {
    console.say(app::tell_summary(review, names, side));
  }
}

}  // namespace mancala::cli
