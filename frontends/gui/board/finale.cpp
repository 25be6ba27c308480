#include "board/finale.hpp"

#include <fmt/format.h>

#include "wording/phrase_book.hpp"

namespace mancala::gui {
namespace {

constexpr float shower_seconds = 2.6F;
constexpr int shower_seeds = 60;
constexpr std::size_t most_columns = 9;

void draw_shower(const Widgets& ui, const BoardLayout& layout, float age) {
  const Rect bounds = ui.canvas.bounds();
  for (int seed = 0; seed < shower_seeds; ++seed) {
    const float across = static_cast<float>(seed * 37 % shower_seeds) / shower_seeds - 0.5F;
    const float up = 0.9F + static_cast<float>(seed * 13 % 17) / 24;
    const Point flown{across * bounds.width * 0.6F * age, bounds.height * age * (0.9F * age - up)};
    BoardView(ui, layout).seed(seed, layout.whole().centre() + flown, 1);
  }
}

}  // namespace

Finale::Finale(const app::Match& match) : rounds_(app::tell_ending(match).rounds) {
  const Winner winner = match.winner().value_or(match.game().winner().value_or(Winner::draw));
  const Side side = winner == Winner::north ? Side::north : Side::south;
  const Position last = match.game().position();
  const bool celebrated = winner != Winner::draw && match.players[side].is_person();
  result_ = winner == Winner::draw ? "A draw"
                                   : wording::say(match.winner() ? "banner" : "banner-round",
                                                  {{"who", match.names()[side]}}) +
                                         (celebrated ? "!" : "");
  if (match.declared) {
    detail_ = app::tell_ending(match).reason;
  } else if (!match.variant().traits().names_winner && rounds_.empty()) {
    detail_ = fmt::format("{} \u2013 {}", last.store(side), last.store(other(side)));
  }
  if (rounds_.size() > most_columns) {
    rounds_.erase(rounds_.begin() + 1, rounds_.end() - (most_columns - 1));
  }
  shower_left_ = celebrated ? shower_seconds : 0;
}

Finale::Finale(std::string result, std::string detail)
    : result_(std::move(result)), detail_(std::move(detail)), shower_left_(shower_seconds) {}

void Finale::draw_rounds(const Widgets& ui, Rect box) const {
  const Rect names = box.cut_left(110);
  for (std::size_t column = 0; column < rounds_.size(); ++column) {
    const Rect strip = column == 0 ? names : box.cell(column - 1, rounds_.size() - 1, 1, 0);
    for (std::size_t line = 0; line < 3; ++line) {
      write(ui.canvas, strip.cell(line, 1, 3, 0), rounds_[column][line],
            {line == 0 ? 13.F : 16.F, line > 0}, line == 0 ? ui.theme.faint_text : ui.theme.text,
            column == 0 ? Align::left : Align::centre);
    }
  }
}

bool Finale::advance(float seconds) {
  return std::exchange(shower_left_, std::max(0.F, shower_left_ - seconds)) > 0;
}

Rect Finale::draw(const Widgets& ui, const BoardLayout& layout) const {
  if (shower_left_ > 0) {
    draw_shower(ui, layout, shower_seconds - shower_left_);
  }
  Rect card = Rect::around(layout.whole().centre(), 500,
                           140.F + (detail_.empty() ? 0.F : 40.F) + (rounds_.empty() ? 0.F : 74.F));
  ui.canvas.fill(card, 16, ui.theme.panel);
  ui.canvas.outline(card, 16, 2.5F, ui.theme.faint_text);
  card = card.inset(20, 16);
  const Rect buttons = card.cut_bottom(48, 6);
  write(ui.canvas, card.cut_top(52), result_, {38, true}, ui.theme.text, Align::centre);
  if (!rounds_.empty()) {
    draw_rounds(ui, card.cut_bottom(72));
  }
  write(ui.canvas, card, detail_, {detail_.size() > 12 ? 20.F : 28.F, true}, ui.theme.text,
        Align::centre);
  return buttons;
}

}  // namespace mancala::gui
