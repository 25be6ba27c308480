#include "analysis/tree_view.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "study/review.hpp"
#include "ui/text.hpp"

namespace mancala::gui {
namespace {

constexpr float list_line = 25;
constexpr float word_gap = 9;

Font font_of(const app::MoveTree::Word& word) {
  return word.is_comment ? Font{13} : Font{14, !word.in_variation};
}

/// What the review adds to a move of the main line. Signs that the record has come first.
std::string verdict_on(std::size_t move, app::MoveTree::Id node, const app::Replay& replay,
                       const Review& review) {
  const std::string sign =
      replay.tree()[node].signs.empty()
          ? std::string(app::sign_of(review.remarks[move], replay.record().variant))
          : "";
  return review.turning_point == move ? sign + " (turning point)" : sign;
}

}  // namespace

void TreeView::lay_out(Canvas& canvas, float width, const app::Replay& replay,
                       const Review* review) {
  pieces_.clear();
  std::size_t line = 0;
  std::size_t main_moves = 0;
  float left = 0;
  // Moves in digits all look alike, so they are set out as on a score sheet, with their totals.
  const bool in_columns = uses_digits(replay.record().variant);
  for (app::MoveTree::Word& word : replay.tree().words(app::MoveTree::root)) {
    const ListedMove& listed = replay.tree()[word.node].listed;
    if (in_columns && !word.is_comment && !word.in_variation) {
      word.text.insert(word.text.size() - replay.tree()[word.node].symbols().size(), listed.gain);
      const float column = listed.is_norths ? width / 2 : 0;
      line += left > column ? 1 : 0;
      left = column;
    }
    if (!word.is_comment && !word.in_variation && review != nullptr) {
      word.text += verdict_on(main_moves++, word.node, replay, *review);
    }
    for (const std::string& part : wrap(canvas, word.text, font_of(word), width)) {
      const float needed = canvas.width_of(part, font_of(word));
      // A variation, and the line that goes on after it, each start afresh.
      if (left > 0 &&
          (left + needed > width || pieces_.back().word.in_variation != word.in_variation)) {
        ++line;
        left = 0;
      }
      pieces_.push_back(
          {{part, word.node, word.is_comment, word.in_variation}, line, left, needed});
      left += needed + word_gap;
    }
  }
}

void TreeView::scroll_to(app::MoveTree::Id node, std::size_t lines_on_show) {
  const auto current =
      std::ranges::find(pieces_, node, [](const Piece& piece) { return piece.word.node; });
  const std::size_t line = current == pieces_.end() ? 0 : current->line;
  const std::size_t lines = pieces_.empty() ? 0 : pieces_.back().line + 1;
  if (line <= top_line_ || line + 1 >= top_line_ + lines_on_show) {
    top_line_ = line - std::min(line, lines_on_show / 2);
  }
  top_line_ = std::min(top_line_, lines - std::min(lines, lines_on_show));
}

void TreeView::draw(const Widgets& ui, Rect box, const app::Replay& replay, const Review* review,
                    const std::function<void(app::MoveTree::Id)>& go_to) {
  ui.panel(box);
  const Rect page = box.inset(12, 6);
  const std::string state = fmt::format("{} {} {} {}", page.width, replay.record_index(),
                                        replay.edits(), review != nullptr);
  if (std::exchange(laid_out_for_, state) != state) {
    lay_out(ui.canvas, page.width, replay, review);
  }
  if (pieces_.empty()) {
    write(ui.canvas, page, "Play any move on the board to try a line.", {14}, ui.theme.faint_text,
          Align::centre);
    return;
  }
  const auto lines = static_cast<std::size_t>(page.height / list_line);
  scroll_to(replay.node(), lines);
  std::vector<std::pair<Rect, app::MoveTree::Id>> places;
  for (const auto& [word, line, left, width] : pieces_) {
    if (line < top_line_ || line >= top_line_ + lines) {
      continue;
    }
    const Rect place{page.x + left - word_gap / 2,
                     page.y + list_line * static_cast<float>(line - top_line_), width + word_gap,
                     list_line};
    Colour colour = word.in_variation || word.is_comment ? ui.theme.faint_text : ui.theme.text;
    colour =
        word.text.find('?') != std::string::npos && !word.is_comment ? ui.theme.warning : colour;
    if (word.node == replay.node() && !word.is_comment) {
      ui.canvas.fill(place.inset(0, 1), 5, ui.theme.text);
      colour = ui.theme.on_accent;
    }
    ui.canvas.text(word.text, {page.x + left, place.centre().y}, font_of(word), colour);
    places.emplace_back(place, word.node);
  }
  ui.focus_ring("Moves", box, 10);
  ui.targets.add({"Moves", box, [&targets = ui.targets, places, go_to] {
                    const auto pointer = targets.pointer();
                    const auto distance = [&](const auto& place) {
                      return place.first.distance(*pointer, 0);
                    };
                    if (const auto nearest =
                            pointer ? std::ranges::min_element(places, {}, distance) : places.end();
                        nearest != places.end() && distance(*nearest) < list_line / 2) {
                      go_to(nearest->second);
                    }
                  }});
}

}  // namespace mancala::gui
