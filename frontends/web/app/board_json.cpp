#include "board_json.hpp"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/game/draft.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "text/text.hpp"
#include "view/timeline.hpp"
#include "wording/advice.hpp"
#include "wording/headline.hpp"
#include "wording/phrase_book.hpp"

namespace mancala::web {

namespace {

/// A longer move is shown with beats left out, as the eye could not follow them.
constexpr std::size_t most_beats = 240;

std::size_t hollows_in(const Position& position) {
  return 2 * static_cast<std::size_t>(position.pits()) + 2;
}

/// The row and column on a board that lies across the screen, whose stores are at the two ends.
std::pair<int, int> cell_of(const Variant& variant, Spot spot, Side near) {
  const int columns = variant.size().pits;
  const bool is_near = spot.owner() == near;
  const bool four_rows = variant.traits().rows == 4;
  const bool rightwards =
      is_near == (four_rows || variant.about().direction == Direction::anticlockwise);
  const int along = spot.is_store() ? columns : spot.pit() % columns;
  const int out = spot.is_store() ? 0 : spot.pit() / columns;
  const int middle = variant.traits().rows / 2;
  return {is_near ? middle + out : middle - 1 - out, rightwards ? 1 + along : columns - along};
}

/// What is special about a pit: "burnt", "house", or nothing.
std::string state_of(const Variant& variant, const Position& position, Spot pit,
                     const app::Names& names) {
  if (position.is_closed(pit)) {
    return variant.traits().closure == Closure::drained ? "held by " + names[other(pit.owner())]
                                                        : wording::tell_closed_pit(variant);
  }
  for (const MarkInfo& mark : variant.marks()) {
    if (position.board().marked(mark.symbol).contains(pit.seen_by(position.board().mover()))) {
      return mark.meaning;
    }
  }
  return {};
}

Json hollow_json(const Variant& variant, const Position& position, Spot spot,
                 const app::Names& names, Side near) {
  const auto [row, column] = cell_of(variant, spot, near);
  const std::string& owner = names[spot.owner()];
  const std::string whose = owner == wording::you ? "Your" : owner + "'s";
  Json json{{"row", row},
            {"column", column},
            {"side", static_cast<int>(spot.owner())},
            {"seeds", position.at(spot)}};
  if (spot.is_store()) {
    const Traits& traits = variant.traits();
    const char* const kind = traits.stores_shrink ? "hand" : "store";
    json.update(
        {{"store", traits.has_stores ? kind : "none"},
         {"label", owner},
         {"spoken", traits.has_stores ? fmt::format("{} {}, {}", whose, kind,
                                                    support::counted(position.at(spot), "seed"))
                                      : owner}});
    return traits.scores_seeds_owned() ? with(json, "owned", variant.score(position, spot.owner()))
                                       : json;
  }
  const std::string state = state_of(variant, position, spot, names);
  const bool closed = position.is_closed(spot);
  json.update({{"label", label_of(spot, variant)},
               {"closed", closed},
               {"spoken", fmt::format("{} pit {}, {}{}{}", whose, label_of(spot, variant),
                                      closed ? "" : support::counted(position.at(spot), "seed"),
                                      closed || state.empty() ? "" : ", ", state)}});
  for (const MarkInfo& mark : variant.marks()) {
    json["square"] = json.value("square", false) ||
                     (mark.is_square && mark.pits.contains(Place::own(spot.pit())));
  }
  return state.empty() ? json : with(json, "tag", said(state, "faint"));
}

std::string position_in_words(const Variant& variant, const Position& position,
                              const app::Names& names) {
  std::vector<std::string> told;
  for (const Side side : sides) {
    std::vector<std::string> pits;
    for (int pit = 0; pit < position.pits(); ++pit) {
      const std::string state = state_of(variant, position, {side, pit}, names);
      pits.push_back(
          fmt::format("{} has {}", label_of({side, pit}, variant), position.at({side, pit})) +
          wording::in_brackets(state));
    }
    const char* const store = variant.traits().stores_shrink ? "hand" : "store";
    told.push_back(fmt::format("{}: {}{}.", names[side], fmt::join(pits, ", "),
                               variant.traits().has_stores
                                   ? fmt::format(", and the {} has {}", store, position.store(side))
                                   : ""));
  }
  return wording::paragraph(told);
}

Json counts_of(const Position& position) {
  Json counts = Json::array();
  for (std::size_t index = 0; index < hollows_in(position); ++index) {
    counts.push_back(position.at(spot_at(index, position)));
  }
  return counts;
}

}  // namespace

std::size_t index_of(Spot spot, const Position& position) {
  const int side = static_cast<int>(spot.owner());
  const int index =
      spot.is_store() ? 2 * position.pits() + side : side * position.pits() + spot.pit();
  return static_cast<std::size_t>(index);
}

Spot spot_at(std::size_t index, const Position& position) {
  const auto pits = static_cast<std::size_t>(position.pits());
  if (index >= hollows_in(position)) {
    throw InputError("there is no such pit");
  }
  return index < 2 * pits ? Spot(sides[index / pits], static_cast<int>(index % pits))
                          : Spot::store(sides[index % 2]);
}

Json board_json(const Variant& variant, const Position& position, const app::Names& names,
                Side near) {
  Json hollows = Json::array();
  for (std::size_t index = 0; index < hollows_in(position); ++index) {
    hollows.push_back(hollow_json(variant, position, spot_at(index, position), names, near));
  }
  const About& about = variant.about();
  return {{"rows", variant.traits().rows},
          {"columns", variant.size().pits},
          {"clockwise", about.direction == Direction::clockwise && variant.traits().rows == 2},
          {"boat", about.look.is_boat},
          {"pairs", about.look.seeds_in_pairs},
          {"trays", !variant.traits().sows_store},
          {"hollows", hollows},
          {"text", position_in_words(variant, position, names)}};
}

Json animation_json(const Position& before, const Events& events) {
  view::Piles piles;
  piles.arrange(before);
  const view::Timeline timeline(piles, events);
  const std::size_t stride = 1 + timeline.beats().size() / most_beats;
  Json beats = Json::array();
  Position now = before;
  BySide<int> held{0, 0};
  float seconds = 0;
  std::size_t count = 0;
  for (const view::Timeline::Beat& beat : timeline.beats()) {
    now = replayed(now, beat.events);
    seconds += beat.seconds;
    Json hands = Json::array();
    Json taken = Json::array();
    for (const Event& event : beat.events) {
      const bool lifts = event.kind == Event::Kind::lift || event.kind == Event::Kind::gather;
      if (lifts || event.kind == Event::Kind::drop) {
        held[event.side] += lifts ? event.seeds : -event.seeds;
        hands.push_back({{"side", static_cast<int>(event.side)},
                         {"at", index_of(event.spot, before)},
                         {"seeds", held[event.side]}});
      }
      if (!beat.caption.empty() && event.seeds > 0) {
        taken.push_back(index_of(event.spot, before));
      }
    }
    ++count;
    if (count % stride == 0 || count == timeline.beats().size()) {
      beats.push_back({{"seconds", std::exchange(seconds, 0.F)},
                       {"caption", beat.caption},
                       {"hands", hands},
                       {"taken", taken},
                       {"counts", counts_of(now)}});
    }
  }
  return {{"counts", counts_of(before)}, {"beats", beats}};
}

Json preview_json(const Game& game, Pick choice) {
  const Events events = game.preview_alone(choice);
  const Summary move = summarise(events, choice.side());
  const auto key = [&](Spot spot) { return std::to_string(index_of(spot, game.position())); };
  std::map<std::string, int> drops;
  Json tags = Json::object();
  for (const Event& event : events) {
    if (event.kind == Event::Kind::drop) {
      tags[key(event.spot)] = said(fmt::format("+{}", ++drops[key(event.spot)]), "faint");
    }
  }
  for (const Summary::Pile& pile : move.captured) {
    tags[key(pile.pit)] = said("take", "gain");
  }
  if (move.landing) {
    tags[key(move.landing->pit)] = said(move.earned_move ? "again" : "last", "guide");
  }
  return {{"text", wording::tell_preview(game, choice)}, {"tags", tags}};
}

void put_tag(Json& board, std::size_t index, std::string_view text, const char* tone) {
  board["hollows"][index]["tag"] = said(text, tone);
}

void mark_last_move(Json& board, const Game& game) {
  if (game.moves().empty()) {
    return;
  }
  const Position now = game.position();
  const Events events = game.events_of(game.moves().size());
  std::map<std::size_t, int> taken;
  for (const Side side : sides) {
    const Summary move = summarise(events, side);
    for (const auto& [pit, seeds] : move.captured) {
      taken[index_of(pit, now)] += seeds;
    }
    if (move.landing) {
      board["hollows"][index_of({side, game.moves().back().pit(side)}, now)]["played"] = true;
      board["hollows"][index_of(move.landing->pit, now)]["landed"] = true;
    }
  }
  for (const auto& [index, seeds] : taken) {
    if (!now.is_closed(spot_at(index, now))) {
      put_tag(board, index, fmt::format("took {}", seeds), "gain");
    }
  }
  for (const auto& [pit, meaning] : wording::marks_lost(game, game.moves().size())) {
    put_tag(board, index_of(pit, now), meaning + " lost", "danger");
  }
}

}  // namespace mancala::web
