#include "board/stage.hpp"

#include <limits>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/summary.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"

namespace mancala::gui {
namespace {

constexpr float player_strip = 30;

int drops_in(const Events& events, Spot spot) {
  return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
    return event.kind == Event::Kind::drop && event.spot == spot;
  }));
}

void draw_route(const Widgets& ui, const BoardLayout& layout, const Game& game, Spot pit) {
  const BoardView view(ui, layout);
  const Events events = game.preview_alone({pit.owner(), pit.pit()});
  const Summary move = summarise(events, pit.owner());
  for (const Spot spot : layout.spots()) {
    const bool taken =
        std::ranges::find(move.captured, spot, &Summary::Pile::pit) != move.captured.end();
    const bool last = move.landing && move.landing->pit == spot;
    if (last || taken) {
      view.ring(spot, ui.theme.engraved, 7);
      view.ring(spot, ui.theme.accent, 4);
      const char* earned = move.earned_move ? "again" : "last";
      view.tag(spot, last ? earned : "take", true);
    } else if (const int drops = drops_in(events, spot); drops > 0) {
      view.tag(spot, fmt::format("+{}", drops), false);
    }
  }
}

/// Makes the chooser's pits targets, and returns the legal one that has the pointer or the focus.
std::optional<Spot> offer_pits(const Widgets& ui, const BoardLayout& layout, const Game& game,
                               Side side, const Stage::Scene& scene) {
  std::optional<Spot> attended;
  for (const Place place : game.position().board().all_pits().own()) {
    const Spot pit(place, side);
    const std::string id = Stage::id_of(pit);
    ui.targets.add({id, layout.target(pit), [choose = scene.choose, pit] { choose(pit.pit()); }});
    ui.focus_ring(id, layout.hollow(pit), layout.hollow(pit).roundest());
    if (!scene.secret && game.playable(side).contains(place) &&
        (ui.targets.shows_focus(id) || ui.targets.is_pointed_at(layout.target(pit)))) {
      attended = pit;
    }
  }
  return attended;
}

}  // namespace

void Stage::show(const Game& game) {
  piles_ = piles();
  timeline_.reset();
  piles_.arrange(game.position());
  last_move_ = game.events_of(game.moves().size());
}

void Stage::animate(const Game& game) {
  piles_ = piles();
  piles_.arrange(game.position_after(game.moves().size() - 1));
  last_move_ = game.events_of(game.moves().size());
  timeline_.emplace(piles_, last_move_);
  advance(0);
}

bool Stage::advance(float seconds) {
  if (!timeline_) {
    return false;
  }
  const float speed = preferences_->speed();
  timeline_->advance(speed > 0 ? seconds * speed : std::numeric_limits<float>::infinity());
  if (timeline_->is_over()) {
    piles_ = timeline_->piles();
    timeline_.reset();
  }
  return true;
}

bool Stage::skip_on(const Input& input) {
  return input.is_deliberate() && advance(std::numeric_limits<float>::infinity());
}

std::optional<int> Stage::typed_pit(const Input& input, const Game& game) {
  if (input.kind != Input::Kind::character || input.character > U'z') {
    return std::nullopt;
  }
  const auto key = static_cast<char>(input.character);
  const auto lettered = pit_of(key);
  const int numbered = support::is_digit(key) ? (key - '0' + 9) % 10 : max_pits;
  const int pit = lettered ? lettered->pit() : numbered;
  return pit < game.position().pits() ? std::optional(pit) : std::nullopt;
}

std::string Stage::id_of(Spot pit) {
  return fmt::format("Pit {}", pit.pit() + 1);
}

void Stage::draw_player(const Widgets& ui, Rect strip, const BoardLayout& layout, Side side,
                        const Scene& scene) const {
  const Theme& theme = ui.theme;
  const bool rightwards = layout.runs_rightwards(side);
  // The name is at the end where the player's store is, and the arrows lead to it.
  const auto cut = [&](float width) {
    return rightwards ? strip.cut_right(width, 10) : strip.cut_left(width, 10);
  };
  const std::string name =
      fmt::format("{}: {}", scene.names[side], piles().at({Spot::store(side)}).size());
  write(ui.canvas, cut(std::min(ui.canvas.width_of(name, {18, true}) + 1, strip.width - 190)), name,
        {18, true}, theme.text);
  if (const std::string& status = scene.status[side]; !status.empty() && !is_animating()) {
    const Rect badge = cut(ui.canvas.width_of(status, {13, true}) + 20).inset(0, 4);
    ui.canvas.fill(badge, badge.roundest(), theme.accent);
    write(ui.canvas, badge, status, {13, true}, theme.on_accent, Align::centre);
  }
  const float forwards = rightwards ? 1 : -1;
  const Point tail{rightwards ? strip.x : strip.right(), strip.centre().y};
  ui.canvas.line(tail, tail + Point{forwards * 56, 0}, 2.2F, theme.faint_text);
  ui.chevron(tail + Point{forwards * 56, 0}, rightwards ? 1 : -1, 5.F, theme.faint_text);
}

void Stage::draw(const Widgets& ui, Rect area, const Game& game, const Scene& scene) {
  preview_.clear();
  const Side near = preferences_->near_side();
  const BoardLayout layout(game.variant(), area.inset(0, player_strip + 3), near, true);
  const BoardView view(ui, layout);
  const Rect board = layout.whole();
  const Rect strip = Rect::around(board.centre(), std::max(board.width - 40, 440.F), player_strip);
  const Position position =
      timeline_ ? game.position_after(game.moves().size() - 1) : game.position();
  view.wood("board");
  draw_player(ui, {strip.x, board.y - player_strip - 2, strip.width, player_strip}, layout,
              other(near), scene);
  draw_player(ui, {strip.x, board.bottom() + 7, strip.width, player_strip}, layout, near, scene);
  view.closed_pits(position, game.variant().traits().closure);
  std::vector<Spot> played;
  for (const Side side : sides) {
    if (const Summary move = summarise(last_move_, side); move.landing) {
      played.push_back(move.lifted.front().pit);
      view.ring(move.landing->pit, ui.theme.text.faded(timeline_ ? 0 : 0.85F), 2);
    }
  }
  view.seeds(piles());
  view.labels(piles(), position.board().seen_by(Side::south).closed(), played);
  if (timeline_) {
    view.motion(*timeline_);
    return;
  }
  const auto attended =
      scene.chooser ? offer_pits(ui, layout, game, *scene.chooser, scene) : std::nullopt;

  if (attended) {
    view.ring(*attended, ui.theme.text, 3);
  }
  if (attended && preferences_->shows_route()) {
    draw_route(ui, layout, game, *attended);
    preview_ = app::tell_preview(game, *attended);
  }
  for (const auto& [pit, value] : scene.values) {
    view.tag(pit, value, pit == scene.values.front().first, BoardView::Edge::outer);
  }
  if (scene.hint) {
    view.ring(*scene.hint, ui.theme.engraved, 7);
    view.ring(*scene.hint, ui.theme.accent, 4);
    view.tag(*scene.hint, "hint", true);
  }
}

}  // namespace mancala::gui
