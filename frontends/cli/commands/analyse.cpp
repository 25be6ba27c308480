#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "command.hpp"
#include "json.hpp"
#include "platform/signals.hpp"
#include "players/hard.hpp"
#include "study/review.hpp"
#include "terminal/progress.hpp"

namespace mancala::cli {
namespace {

Json analysis_json(const Game& game, const engine::Analysis& analysis) {
  const bool together = game.position().turn() == Turn::both;
  Json moves = Json::array();
  for (const engine::Line& line : analysis.lines) {
    moves.push_back({{"move", to_string(line.move)},
                     {"value", line.score.seeds()},
                     {"proved", line.score.proved},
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

void tell_analysis(Console& console, const Game& game, const engine::Analysis& analysis) {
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
  for (const engine::Line& line : analysis.lines) {
    widest = std::max(widest, to_string(line.move).size());
  }
  for (const engine::Line& line : analysis.lines) {
    console.row(
        fmt::format("  {:<{}} {:>6} {:<6} {}", to_string(line.move), widest,
                    app::tell_score(line.score, game.variant()), line.score.proved ? "proved" : "",
                    together ? fmt::format("{:3.0f}%  ", 100 * line.share) : ""),
        to_string(line.moves, " "));
  }
  console.say(fmt::format("Depth {}, {} nodes, {:.2f} s.", analysis.depth, analysis.nodes,
                          analysis.seconds));
}

void run_analyse(const Invocation& call) {
  const Game game = call.game();
  const engine::Limits limits = call.limits({.time = engine::Milliseconds(1000)});
  const engine::Analysis analysis = [&] {
    const app::Interrupt interrupt;
    Progress progress;
    return app::Hard({.kind = app::Player::Kind::hard, .limits = limits}, game.variant(),
                     call.folders)
        .analyse(game, {limits, true, call.threads(1), interrupt.token(),
                        [&](const engine::Analysis& so_far) {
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
