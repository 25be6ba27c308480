#include "analysis/chart.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "study/review.hpp"
#include "ui/text.hpp"

namespace mancala::gui {

void draw_review(const Widgets& ui, Rect box, const Review& review, const app::Names& names,
                 std::size_t current, const std::function<void(std::size_t)>& go_to) {
  const Theme& theme = ui.theme;
  const Rect whole = box;
  ui.panel(box);
  box = box.inset(10, 4);
  const auto summarise = [&](Rect line, Side side) {
    ui.canvas.text(app::tell_summary(review, names, side), {line.x, line.centre().y}, {12},
                   theme.faint_text);
  };
  // Each player's line is on the side where they lead.
  summarise(box.cut_top(18, 3), Side::south);
  summarise(box.cut_bottom(18, 3), Side::north);

  const std::vector<double> values = review.chart();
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
  for (std::size_t i = 0; i < review.remarks.size(); ++i) {
    if (review.remarks[i].is_mistake) {
      const float size = review.turning_point == i ? 11 : 5;
      ui.canvas.fill(Rect::around(point(i), size, size), size / 2, theme.warning);
    }
  }
  ui.focus_ring("Chart", whole, 10);
  ui.targets.add(
      {"Chart", whole, [&targets = ui.targets, plot, stride, last = values.size() - 1, go_to] {
         if (const auto pointer = targets.pointer()) {
           go_to(std::min(last, static_cast<std::size_t>(
                                    std::lround(std::max(0.F, pointer->x - plot.x) / stride))));
         }
       }});
}

}  // namespace mancala::gui
