#include "board/finale.hpp"

#include <fmt/format.h>

namespace mancala::gui {
namespace {

constexpr float shower_seconds = 2.6F;
constexpr int shower_seeds = 60;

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

Finale::Finale(const app::Match& match) {
  const Winner winner =
      match.declared ? match.declared->winner : match.game().winner().value_or(Winner::draw);
  const Side side = winner == Winner::north ? Side::north : Side::south;
  const Position last = match.game().position();
  const bool celebrated = winner != Winner::draw && match.players[side].is_person();
  result_ = winner == Winner::draw ? "A draw"
                                   : wording::say(match.winner() ? "banner" : "banner-round",
                                                  {{"who", match.names()[side]}}) +
                                         (celebrated ? "!" : "");
  if (match.declared) {
    score_ = app::as_sentence(match.declared->reason);
  } else if (!match.variant().traits().names_winner) {
    score_ = fmt::format("{} \u2013 {}", last.store(side), last.store(other(side)));
  }
  shower_left_ = celebrated ? shower_seconds : 0;
}

bool Finale::advance(float seconds) {
  return std::exchange(shower_left_, std::max(0.F, shower_left_ - seconds)) > 0;
}

Rect Finale::draw(const Widgets& ui, const BoardLayout& layout) const {
  if (shower_left_ > 0) {
    draw_shower(ui, layout, shower_seconds - shower_left_);
  }
  Rect card = Rect::around(layout.whole().centre(), 400, score_.empty() ? 140 : 180);
  ui.canvas.fill(card, 16, ui.theme.panel);
  ui.canvas.outline(card, 16, 2.5F, ui.theme.accent);
  card = card.inset(20, 16);
  const Rect buttons = card.cut_bottom(48, 6);
  write(ui.canvas, card.cut_top(52), result_, {38, true}, ui.theme.accent, Align::centre);
  write(ui.canvas, card, score_, {28, true}, ui.theme.text, Align::centre);
  return buttons;
}

}  // namespace mancala::gui
