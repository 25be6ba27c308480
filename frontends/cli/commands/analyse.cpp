#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>

#include "command.hpp"
#include "json.hpp"
#include "match/narration.hpp"
#include "match/values.hpp"
#include "platform/signals.hpp"
#include "terminal/progress.hpp"

namespace mancala::cli {
namespace {

Json analysis_json(const Game& game, const Analysis& analysis) {
  const bool together = game.position().turn() == Turn::both;
  Json moves = Json::array();
  for (const Line& line : analysis.lines) {
    moves.push_back({{"move", to_string(line.move)},
                     {"value", line.value.seeds},
                     {"proved", line.value.proved},
                     {"line", to_json(line.moves)}});
    if (together) {
      moves.back()["share"] = line.share;
    }
  }
  Json best;
  if (!game.is_over()) {
    best = to_string(analysis.lines.front().move) +
           (together ? to_string(analysis.best(Side::north).move) : "");
  }
  return {{"best", best},
          {"depth", analysis.depth},
          {"nodes", analysis.nodes},
          {"seconds", analysis.seconds},
          {"moves", moves}};
}

void tell_analysis(Console& console, const Game& game, const Analysis& analysis) {
  if (game.is_over()) {
    console.say("The game is over, so there is no move to analyse.");
    return;
  }
  const bool together = game.position().turn() == Turn::both;
  console.say(
      together ? "Both choose at once. Each value is the chooser's final margin in seeds "
                 "against the other's "
                 "best mix, beside how often the best mix makes that choice."
               : fmt::format(
                     "{}'s {} in seeds after each move:", name_of(game.position().board().mover()),
                     game.variant().traits().names_winner ? "expected lead" : "final margin"));
  std::size_t widest = 0;
  for (const Line& line : analysis.lines) {
    widest = std::max(widest, written(game, line.move).size());
  }
  for (const Line& line : analysis.lines) {
    console.row(
        fmt::format("  {:<{}} {:>6} {:<6} {}", written(game, line.move), widest,
                    app::tell_value(line.value, game.variant()), line.value.proved ? "proved" : "",
                    together ? fmt::format("{:3.0f}%  ", 100 * line.share) : ""),
        app::tell_line(game, line.moves));
  }
  console.say(fmt::format("Depth {}, {} nodes, {:.2f} s.", analysis.depth, analysis.nodes,
                          analysis.seconds));
}

void run_analyse(const Invocation& call) {
  const Game game = call.game();
  const Limits limits = call.limits({.time = Milliseconds(1000)});
  const Analysis analysis = [&] {
    const app::Interrupt interrupt;
    Progress progress;
    Equipment equipment = call.folders.equipment(game.variant());
    equipment.threads = call.threads(1);
    return Engine(game.variant(), equipment)
        .analyse(game, limits,
                 {true, interrupt.token(), [&](const Analysis& so_far) {
                    progress.line(fmt::format("depth {}: {}", so_far.depth,
                                              to_string(so_far.lines.front().moves, " ")));
                  }});
  }();
  if (call.wants_json()) {
    print(call.console, analysis_json(game, analysis));
  } else {
    tell_analysis(call.console, game, analysis);
  }
}

}  // namespace

Command analyse_command() {
  return {"analyse",
          "VARIANT",
          "Give a value and a line for every legal move.",
          {flags::position(),
           flags::moves(),
           {"time", "MS", "think this long (1000)"},
           flags::depth(),
           flags::nodes(),
           {"threads", "N", "search on this many threads (1)"},
           flags::json()},
          run_analyse,
          "analyze"};
}

}  // namespace mancala::cli
