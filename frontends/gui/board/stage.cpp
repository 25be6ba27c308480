#include "board/stage.hpp"

#include <limits>

#include <fmt/format.h>

#include <mancala/game/summary.hpp>

#include "match/narration.hpp"

namespace mancala::gui {
namespace {

constexpr float player_strip = 30;

int drops_in(const Events& events, Spot spot) {
  return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
    return event.kind == Event::Kind::drop && event.spot == spot;
  }));
}

void draw_route(const Widgets& ui, const BoardLayout& layout, const Game& game, Move choice) {
  const BoardView view(ui, layout);
  const Events events = game.preview_alone(choice);
  const Summary move = summarise(events, choice.side());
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
  const PitSet playable = game.playable(side);
  // Where any filled pit may be played there is nothing to point out.
  const bool marks_playable =
      layout.has_four_rows() || playable != game.position().board().seen_by(side).filled().own();
  std::optional<Spot> attended;
  for (const Place place : game.position().board().all_pits().own()) {
    const Spot pit(place, side);
    const std::string id = Stage::id_of(pit);
    ui.targets.add({id, layout.target(pit), [choose = scene.choose, pit] { choose(pit.pit()); }});
    ui.focus_ring(id, layout.hollow(pit), layout.corner(pit));
    if (marks_playable && playable.contains(place)) {
      BoardView(ui, layout).ring(pit, ui.theme.accent, 2.5F);
    }
    if (!scene.secret && playable.contains(place) &&
        (ui.targets.shows_focus(id) || ui.targets.is_pointed_at(layout.target(pit)))) {
      attended = pit;
    }
  }
  return attended;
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

Spot Stage::hand() const {
  const auto last = std::ranges::find_if(begun_.rbegin(), begun_.rend(), [](const Event& event) {
    return event.kind == Event::Kind::drop || event.kind == Event::Kind::lift;
  });
  return last == begun_.rend() ? Spot() : last->spot;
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

std::string Stage::id_of(Spot pit) {
  return fmt::format("Pit {}", pit.pit() + 1);
}

void Stage::draw_player(const Widgets& ui, Rect strip, const Variant& variant, Side side,
                        const Scene& scene) const {
  const Theme& theme = ui.theme;
  const bool rightwards = layout_->runs_rightwards(side);
  std::size_t score = piles().at({Spot::store(side)}).size();
  if (variant.traits().scores_seeds_owned()) {
    score += piles().at(Holder::hand(side)).size();
    for (int pit = 0; pit < variant.start().pits(); ++pit) {
      score += piles().at({{side, pit}}).size();
    }
  }
  // The name is at the end where the player's store is, and the arrows lead to it.
  const auto cut = [&](float width) {
    return rightwards ? strip.cut_right(width, 10) : strip.cut_left(width, 10);
  };
  const std::string name = fmt::format("{}: {}", scene.names[side], score);
  write(ui.canvas, cut(std::min(ui.canvas.width_of(name, {18, true}) + 1, strip.width - 190)), name,
        {18, true}, theme.text);
  if (const std::string& status = scene.status[side]; !status.empty() && !is_animating()) {
    const Rect badge = cut(ui.canvas.width_of(status, {13, true}) + 20).inset(0, 4);
    ui.canvas.fill(badge, badge.roundest(), theme.accent);
    write(ui.canvas, badge, status, {13, true}, theme.on_accent, Align::centre);
  }
  const Ways ways = variant.traits().ways;
  const float left = rightwards ? strip.x : strip.right() - 56;
  const float y = strip.centre().y;
  ui.canvas.line({left, y}, {left + 56, y}, 2.2F, theme.faint_text);
  for (const Way way : {Way::forward, Way::backward}) {
    if (ways != (way == Way::forward ? Ways::backward : Ways::forward)) {
      const bool right = rightwards == (way == Way::forward);
      ui.chevron({right ? left + 56 : left, y}, right ? 1 : -1, 5.F, theme.faint_text);
    }
  }
}

void Stage::draw(const Widgets& ui, Rect area, const Game& game, const Scene& scene) {
  preview_.clear();
  const Variant& variant = game.variant();
  const Side near = preferences_->near_side();
  const BoardView view(ui, layout_.emplace(variant, area.inset(0, player_strip + 3), near, true));
  const Rect board = layout_->whole();
  const Rect strip = Rect::around(board.centre(), std::max(board.width - 40, 440.F), player_strip);
  const Position position = timeline_ && begun_.empty() && !game.moves().empty()
                                ? game.position_after(game.moves().size() - 1)
                                : replayed(game.position(), begun_);
  view.wood("board");
  draw_player(ui, {strip.x, board.y - player_strip - 2, strip.width, player_strip}, variant,
              other(near), scene);
  draw_player(ui, {strip.x, board.bottom() + 7, strip.width, player_strip}, variant, near, scene);
  view.closed_pits(position, variant.traits().closure);
  for (const Side side : sides) {
    if (const auto landing = summarise(last_move_, side).landing;
        landing && !timeline_ && begun_.empty()) {
      view.ring(landing->pit, ui.theme.text.faded(0.85F), 2);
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
    view.marks(variant, position.board());
  }
}

void Stage::draw_choosing(const Widgets& ui, const Game& game, const Scene& scene) {
  const BoardView view(ui, *layout_);
  if (!begun_.empty()) {
    view.ring(hand(), ui.theme.accent, 4);
    view.held(piles_, begun_.front().side, hand());
    return;
  }
  const auto pit_of_move = [](Move move) { return Spot(move.side(), move.pit(move.side())); };
  const auto attended =
      scene.chooser ? offer_pits(ui, *layout_, game, *scene.chooser, scene) : std::nullopt;
  std::optional<Move> route = scene.route;
  if (const auto pit = scene.picked ? scene.picked : attended) {
    view.ring(*pit, ui.theme.text, scene.picked ? 5 : 3);
    // A pit that can be sown either way has no one route.
    const MoveDraft draft(game, *pit);
    if (const auto question = draft.question(); !question || !question->offer.empty()) {
      route = draft.move();
    }
  }
  if (route && preferences_->shows_route() && !scene.secret) {
    draw_route(ui, *layout_, game, *route);
    preview_ = app::tell_preview(game, *route);
  }
  PitSet valued;
  for (const auto& [move, value] : scene.values) {
    if (const Place pit = Place::own(move.pit(move.side()));
        !move.is_swap() && !valued.contains(pit)) {
      view.tag(pit_of_move(move), value, move == scene.values.front().first,
               BoardView::Edge::outer);
      valued |= pit;
    }
  }
  if (scene.hint && !scene.hint->is_swap()) {
    view.ring(pit_of_move(*scene.hint), ui.theme.engraved, 7);
    view.ring(pit_of_move(*scene.hint), ui.theme.accent, 4);
    view.tag(pit_of_move(*scene.hint), "hint", true);
  }
}

}  // namespace mancala::gui
