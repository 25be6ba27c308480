#include "wording/headline.hpp"

#include <algorithm>

#include <mancala/game/summary.hpp>

#include "text/text.hpp"

namespace mancala::wording {

namespace {

std::string tell_hand(const Variant& variant, const Events& events, Side side, const Names& names) {
  const Summary move = summarise(events, side);
  const auto tell = [&](const char* key, int seeds) {
    const auto mark = std::ranges::find(events, Event::Kind::mark, &Event::kind);
    return say(key, {{"who", names[side]},
                     {"seeds", seeds},
                     {"count", support::counted(seeds, "seed")},
                     {"why", move.why},
                     {"mark", mark == events.end() ? "" : mark->why}});
  };
  if (move.swapped) {
    return tell("short-swaps", 0);
  }
  if (!move.captured.empty()) {
    const char* const plain = move.earned_move ? "short-captures-again" : "short-captures";
    return tell(move.claimed ? "short-claims" : plain, move.seeds_captured());
  }
  if (move.earned_move) {
    return tell(move.stored > 1 ? "short-stores-again" : "short-again", move.stored);
  }
  if (const Summary rival = summarise(events, other(side));
      rival.lifted.empty() && !rival.captured.empty()) {
    return tell("short-gives", rival.seeds_captured());
  }
  // A last seed that simply finds nothing to take is no news in a game with a sown store.
  if (move.refused && !variant.traits().sows_store) {
    return tell("short-refused", 0);
  }
  if (move.marked) {
    return tell("short-marks", 0);
  }
  if (move.stored + move.drained > 0) {
    return tell("short-stores", move.stored + move.drained);
  }
  return tell("short-sows",
              move.drops - (move.lifted.front().pit.is_store() && move.drops > 1 ? 1 : 0));
}

}  // namespace

std::string headline(const Game& game, std::size_t count, const Names& names) {
  const Events events = game.events_of(count);
  std::vector<std::string> told;
  for (const Side side : sides) {
    if (includes(game.moves()[count - 1].turn(), side)) {
      told.push_back(tell_hand(game.variant(), events, side, names));
    }
  }
  for (const auto& [pit, meaning] : marks_lost(game, count)) {
    told.push_back(say("short-loses-mark", {{"mark", meaning}}));
  }
  for (const Event& event : events) {
    told.push_back(event.kind == Event::Kind::pass ? say("passes", {{"who", names[event.side]}})
                                                   : "");
  }
  return paragraph(told);
}

std::vector<std::pair<Spot, std::string>> marks_lost(const Game& game, std::size_t count) {
  const Board before = game.position_after(count - 1).board().seen_by(Side::south);
  const Board after = game.position_after(count).board().seen_by(Side::south);
  std::vector<std::pair<Spot, std::string>> lost;
  for (const MarkInfo& mark : game.variant().marks()) {
    for (const Place pit :
         (before.marked(mark.symbol) & mark.at_start) - after.marked(mark.symbol)) {
      lost.emplace_back(Spot(pit, Side::south), mark.meaning);
    }
  }
  return lost;
}

std::vector<Run> latest_runs(const Game& game, std::size_t count) {
  std::vector<Run> runs;
  const auto turn_at = [&](std::size_t number) { return game.moves()[number - 1].turn(); };
  while (count > 0 && runs.size() < 2) {
    Run run{count, count};
    while (run.first > 1 && turn_at(run.first - 1) == turn_at(count) &&
           turn_at(count) != Turn::both) {
      --run.first;
    }
    runs.insert(runs.begin(), run);
    count = turn_at(count) == Turn::both ? 0 : run.first - 1;
  }
  return runs;
}

std::string headline(const Game& game, Run run, const Names& names) {
  const Move last = game.moves()[run.last - 1];
  const auto score = [&](std::size_t count) {
    return game.variant().score(game.position_after(count), last.side());
  };
  const int gain = score(run.last) - score(run.first - 1);
  if (run.first == run.last || gain <= 0 || game.position_after(run.last).turn() == last.turn() ||
      (game.is_over() && run.last == game.moves().size())) {
    return headline(game, run.last, names);
  }
  return say("short-run", {{"who", names[last.side()]},
                           {"count", support::counted(gain, "seed")},
                           {"moves", static_cast<int>(run.last - run.first + 1)}});
}

}  // namespace mancala::wording
