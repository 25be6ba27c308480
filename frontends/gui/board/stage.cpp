#include "board/stage.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>

#include <mancala/game/summary.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"

namespace mancala::gui {
namespace {

constexpr float least_height_for_two_tags = 64;
constexpr float player_strip = 36;

/// Left and Right go along a row of pits, and stop at its end.
void step_along(Targets& targets, const BoardLayout& layout, Spot pit, int columns, int direction) {
  const bool rising =
      columns > 1 && layout.hollow({pit.owner(), 1}).x > layout.hollow({pit.owner(), 0}).x;
  const int column =
      std::clamp(pit.pit() % columns + (rising ? direction : -direction), 0, columns - 1);
  targets.focus(Stage::id_of({pit.owner(), pit.pit() / columns * columns + column}));
}

/// Makes the chooser's pits targets, and returns the legal one that has the pointer or the focus.
std::optional<Spot> offer_pits(const Widgets& ui, const BoardLayout& layout, const Game& game,
                               Side side, const Stage::Scene& scene) {
  const PitSet playable = game.playable(side);
  // Where any filled pit may be played there is nothing to point out.
  const bool marks_playable = scene.marks_choices || layout.has_four_rows() ||
                              playable != game.position().board().seen_by(side).filled().own();
  if (scene.choose_other) {
    const Rect first = layout.target({other(side), 0});
    const Rect last = layout.target({other(side), game.position().pits() - 1});
    const float left = std::min(first.x, last.x);
    const float top = std::min(first.y, last.y);
    ui.targets.add_aside({"Their pits",
                          {left, top, std::max(first.right(), last.right()) - left,
                           std::max(first.bottom(), last.bottom()) - top},
                          scene.choose_other});
  }
  std::optional<Spot> attended;
  for (const Place place : game.position().board().all_pits().own()) {
    const Spot pit(place, side);
    const std::string id = Stage::id_of(pit);
    ui.targets.add(
        {id, layout.target(pit), [choose = scene.choose, pit] { choose(pit.pit()); }, nullptr,
         [&targets = ui.targets, &layout, pit, columns = game.position().board().columns()](
             int direction) { step_along(targets, layout, pit, columns, direction); }});
    ui.focus_ring(id, layout.hollow(pit), layout.corner(pit));
    if (marks_playable && playable.contains(place) && pit != scene.target) {
      BoardView(ui, layout).ring(pit, ui.theme.accent, 2.5F);
      if (!scene.choice_word.empty()) {
        BoardView(ui, layout).point_out(pit, scene.choice_word, ui.theme.accent);
      }
    }
    if (!scene.secret && playable.contains(place) &&
        (ui.targets.shows_focus(id) || ui.targets.is_pointed_at(layout.target(pit)))) {
      attended = pit;
    }
  }
  return attended;
}

Spot pit_of_move(Pick move) {
  return {move.side(), move.pit()};
}

}  // namespace

void Stage::note_last_move(const Game& game) {
  last_move_ = game.events_of(game.moves().size());
  played_.clear();
  for (const Side side : sides) {
    if (summarise(last_move_, side).landing) {
      played_.emplace_back(side, game.moves().back().pit(side));
    }
  }
}

void Stage::show(const Game& game) {
  piles_ = piles();
  timeline_.reset();
  begun_.clear();
  piles_.arrange(game.position());
  note_last_move(game);
}

void Stage::play_on(const Events& events) {
  timeline_.emplace(piles_, Events(events.begin() + std::ssize(begun_), events.end()), hand());
  advance(0);
}

void Stage::begin_move(const Events& so_far) {
  advance(std::numeric_limits<float>::infinity());
  play_on(so_far);
  begun_ = so_far;
}

void Stage::animate(const Game& game) {
  advance(std::numeric_limits<float>::infinity());
  if (begun_.empty()) {
    piles_.arrange(game.position_after(game.moves().size() - 1));
  }
  note_last_move(game);
  play_on(last_move_);
  begun_.clear();
}

void Stage::refill(const Position& last, const Game& game) {
  show(game);
  if (last.board().seeds_in_play() > 0) {
    return;
  }
  Events events;
  for (const Side side : sides) {
    const Spot store = Spot::store(side);
    events.push_back({Event::Kind::lift, side, store, last.at(store) - game.position().at(store)});
  }
  for (int pit = last.pits(); pit-- > 0;) {
    for (const Side side : sides) {
      if (const int seeds = game.position().at({side, pit}); seeds > 0) {
        events.push_back({Event::Kind::drop, side, {side, pit}, seeds, {}, pit});
      }
    }
  }
  piles_.arrange(last);
  play_on(events);
}

void Stage::sound(std::span<const Timeline::Beat> played) const {
  const auto last = std::ranges::find_if(
      played.rbegin(), played.rend(),
      [](const Timeline::Beat& beat) { return beat.events.front().seeds > 0; });
  if (last == played.rend()) {
    return;
  }
  const Sound by_hand = last->events.front().kind == Event::Kind::lift ? Sound::lift : Sound::drop;
  shell_->play(last->caption.empty() ? by_hand : Sound::capture);
}

bool Stage::advance(float seconds) {
  if (!timeline_) {
    return false;
  }
  const std::size_t before = timeline_->beats_played();
  const float speed = shell_->preferences().speed();
  timeline_->advance(speed > 0 ? seconds * speed : std::numeric_limits<float>::infinity());
  if (std::isfinite(seconds)) {
    sound(std::span(timeline_->beats()).first(timeline_->beats_played()).subspan(before));
  }
  if (timeline_->is_over()) {
    piles_ = timeline_->piles();
    timeline_.reset();
  }
  return true;
}

bool Stage::skip_on(const Input& input) {
  return input.is_deliberate() && advance(std::numeric_limits<float>::infinity());
}

std::string Stage::id_of(Spot pit) {
  return fmt::format("Pit {}", pit.pit() + 1);
}

int Stage::score(const Variant& variant, Side side) const {
  std::size_t seeds = piles().at({Spot::store(side)}).size();
  if (variant.traits().scores_seeds_owned()) {
    seeds += piles().at(Holder::hand(side)).size();
    for (int pit = 0; pit < variant.start().pits(); ++pit) {
      seeds += piles().at({{side, pit}}).size();
    }
  }
  return static_cast<int>(seeds);
}

void Stage::draw_arrows(const Widgets& ui, Rect strip, Ways ways, bool rightwards, Colour ink) {
  const float left = rightwards ? strip.x : strip.right() - 56;
  const float y = strip.centre().y;
  ui.canvas.line({left, y}, {left + 56, y}, 2.2F, ink);
  for (const Way way : {Way::forward, Way::backward}) {
    if (ways != (way == Way::forward ? Ways::backward : Ways::forward)) {
      const bool right = rightwards == (way == Way::forward);
      ui.chevron({right ? left + 56 : left, y}, right ? 1 : -1, 5.F, ink);
    }
  }
}

void Stage::draw_player(const Widgets& ui, Rect strip, const Game& game, Side side,
                        const Scene& scene) const {
  const Theme& theme = ui.theme;
  const Variant& variant = game.variant();
  const bool rightwards = layout_->runs_rightwards(side);
  const bool is_sowing = is_animating() && begun_.empty() && !game.moves().empty();
  const bool lit =
      is_sowing ? includes(game.moves().back().turn(), side) : !scene.status[side].empty();
  if (lit) {
    ui.canvas.fill(strip, 10, theme.accent);
  }
  const Colour ink = lit ? theme.on_accent : theme.text;
  strip = strip.inset(12, 0);
  // The name is at the end where the player's store is, and the arrows lead to it.
  const auto put = [&](const std::string& text, Font font, float most) {
    const float width = std::min(ui.canvas.width_of(text, font) + 1, most);
    write(ui.canvas,
          (rightwards ? strip.cut_right(width, 12) : strip.cut_left(width, 12)).inset(0, 2), text,
          font, ink);
  };
  if (variant.traits().scores_seeds_owned()) {
    put(support::counted(score(variant, side), "seed"), {16}, 90);
  }
  put(scene.names[side], {18, true}, strip.width - (scene.clocks[side].empty() ? 180.F : 240.F));
  if (!scene.clocks[side].empty()) {
    if (scene.short_of_time[side]) {
      const Rect badge = rightwards ? strip.cut_right(72, 12) : strip.cut_left(72, 12);
      ui.canvas.fill(badge.inset(0, 3), 8, theme.panel);
      write(ui.canvas, badge, scene.clocks[side] + '!', {20, true}, theme.warning, Align::centre);
    } else {
      put(scene.clocks[side], {20}, 80);
    }
  }
  if (lit && !is_animating()) {
    put(scene.status[side], {16}, strip.width - 60);
  }
  draw_arrows(ui, strip, variant.traits().ways, rightwards,
              lit ? theme.on_accent : theme.faint_text);
}

void Stage::draw(const Widgets& ui, Rect area, const Game& game, const Scene& scene) {
  preview_.clear();
  const Variant& variant = game.variant();
  const Side near = shell_->preferences().near_side();
  const BoardView view(ui, layout_.emplace(variant, area.inset(0, player_strip + 3), near, true));
  const Rect board = layout_->whole();
  const Rect strip = Rect::around(
      board.centre(), std::min(area.width, std::max(board.width - 40, 440.F)), player_strip);
  const Position position = timeline_ && begun_.empty() && !game.moves().empty()
                                ? game.position_after(game.moves().size() - 1)
                                : replayed(game.position(), begun_);
  view.wood("board");
  draw_player(ui, {strip.x, board.y - player_strip - 3, strip.width, player_strip}, game,
              other(near), scene);
  draw_player(ui, {strip.x, board.bottom() + 7, strip.width, player_strip}, game, near, scene);
  view.closed_pits(position, variant.traits().closure, scene.names);
  for (const Side side : sides) {
    if (const auto landing = summarise(last_move_, side).landing;
        landing && !timeline_ && begun_.empty()) {
      view.ring(landing->pit, ui.theme.guide, 2);
    }
  }
  view.seeds(piles());
  view.labels(piles(), position.board().seen_by(Side::south).closed(), played_);
  if (timeline_) {
    view.motion(*timeline_);
    return;
  }
  draw_choosing(ui, game, scene);
  if (scene.values.empty() || !begun_.empty()) {
    if (preview_.empty() && !scene.hint && scene.choice_word.empty()) {
      view.marks(variant, position.board());
    }
    if (preview_.empty() && begun_.empty() && !game.moves().empty() && !scene.hint) {
      view.aftermath(game, last_move_);
    }
  }
}

void Stage::draw_values(const Widgets& ui, const Scene& scene) const {
  const BoardView view(ui, *layout_);
  PitSet valued;
  if (scene.hint && !scene.hint->is_swap() &&
      layout_->hollow(pit_of_move(*scene.hint)).height < least_height_for_two_tags) {
    valued |= Place::own(scene.hint->pit());
  }
  for (const auto& [move, value] : scene.values) {
    if (const Place pit = Place::own(move.pit()); !move.is_swap() && !valued.contains(pit)) {
      view.tag(pit_of_move(move), value,
               move == scene.values.front().first ? std::optional(ui.theme.gain) : std::nullopt,
               BoardView::Edge::outer);
      valued |= pit;
    }
  }
}

void Stage::draw_choosing(const Widgets& ui, const Game& game, const Scene& scene) {
  const BoardView view(ui, *layout_);
  if (!begun_.empty()) {
    view.ring(hand(), ui.theme.guide, 4);
    view.held(piles_, begun_.front().side, hand());
    return;
  }

  const auto attended =
      scene.chooser ? offer_pits(ui, *layout_, game, *scene.chooser, scene) : std::nullopt;
  std::optional<Pick> route = scene.route;
  if (const auto pit = scene.picked ? scene.picked : attended) {
    view.ring(*pit, ui.theme.text, scene.picked ? 5 : 3);
    // A pit that can be sown either way has no one route.
    const MoveDraft draft(game, *pit);
    if (const auto question = draft.question(); !question || !question->offer.empty()) {
      route = draft.move();
    }
  }
  if (route && shell_->preferences().shows_route() && !scene.secret && scene.previews) {
    view.route(game.preview_alone(*route), route->side());
    preview_ = wording::tell_preview(game, *route);
  }
  if (scene.hint && !scene.hint->is_swap()) {
    view.point_out(pit_of_move(*scene.hint), scene.hint_word, ui.theme.accent);
  }
  draw_values(ui, scene);
  if (scene.target) {
    view.flag(*scene.target);
  }
  if (scene.store) {
    view.tag(*scene.store, game.variant().traits().stores_shrink ? "your hand" : "your store",
             ui.theme.guide);
  }
  if (!scene.threat.empty()) {
    view.threat(scene.threat, scene.threat.front().side);
  }
}

}  // namespace mancala::gui
