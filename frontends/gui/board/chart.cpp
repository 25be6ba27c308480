#include "board/chart.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "match/values.hpp"
#include "ui/text.hpp"

namespace mancala::gui {

void draw_chart(const Widgets& ui, Rect box, const screens::Chart& chart,
                const std::function<void(int)>& go_to) {
  const Theme& theme = ui.theme;
  const Rect whole = box;
  ui.panel(box);
  box = box.inset(10, 4);
  // Each player's line is on the side where they lead, if there is room.
  const float room = box.height > 100 ? 34 : 0;
  if (room > 0) {
    write(ui.canvas, box.cut_top(room), chart.summaries.front(), {12}, theme.faint_text);
    write(ui.canvas, box.cut_bottom(room), chart.summaries.back(), {12}, theme.faint_text);
  }
  const std::vector<double>& values = chart.values;
  const auto current = static_cast<std::size_t>(chart.at);
  const auto [least, most] = std::ranges::minmax(values);
  const double reach = 5 * std::ceil(std::max({-least, most, 1.0}) / 5);
  const Rect scale = box.cut_left(30, 2);
  const Rect plot = box.inset(3, 6);
  const auto height_of = [&](double value) {
    return plot.centre().y - static_cast<float>(value / reach) * plot.height / 2;
  };
  const float stride = plot.width / std::max(1.F, static_cast<float>(values.size() - 1));
  const auto point = [&](std::size_t i) {
    return Point{plot.x + stride * static_cast<float>(i), height_of(values[i])};
  };
  for (const double level : {reach, 0.0, -reach}) {
    ui.canvas.line({plot.x, height_of(level)}, {plot.right(), height_of(level)}, 1,
                   theme.button_lit.faded(level == 0 ? 1 : 0.5F));
    ui.canvas.text(app::tell_value(level, true), {scale.x, height_of(level)}, {11},
                   theme.faint_text);
  }
  ui.canvas.line({point(current).x, box.y}, {point(current).x, box.bottom()}, 1.5F, theme.text);
  for (std::size_t i = 1; i < values.size(); ++i) {
    ui.canvas.line(point(i - 1), point(i), 1.8F, theme.guide);
  }
  for (const int mistake : chart.mistakes) {
    ui.canvas.fill(Rect::around(point(static_cast<std::size_t>(mistake)), 6, 6), 3, theme.warning);
  }
  ui.focus_ring("Chart", whole, 10);
  ui.targets.add(
      {"Chart", whole, [&targets = ui.targets, plot, stride, go_to] {
         if (const auto pointer = targets.pointer()) {
           go_to(static_cast<int>(std::lround(std::max(0.F, pointer->x - plot.x) / stride)));
         }
       }});
}

}  // namespace mancala::gui
