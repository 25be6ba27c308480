#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "command.hpp"
#include "json.hpp"
#include "platform/signals.hpp"
#include "proof/solver.hpp"
#include "resources/parallel.hpp"
#include "study/review.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

using engine::Bounds;

constexpr std::size_t usual_megabytes = 2048;
/// What the program needs besides its tables, and each of its threads.
constexpr std::size_t own_megabytes = 12;
constexpr std::size_t bytes_for_a_thread = engine::megabyte / 4;
constexpr engine::Milliseconds usual_time_with_repetition{10'000};

constexpr engine::Milliseconds usual_time_for_a_winner{60'000};

std::optional<engine::Milliseconds> usual_time(const Traits& traits) {
  if (!traits.can_repeat) {
    return std::nullopt;
  }
  return traits.names_winner ? usual_time_for_a_winner : usual_time_with_repetition;
}

std::string tell_bounds(Bounds bounds, const Game& game) {
  if (game.variant().traits().names_winner) {
    static constexpr std::array results{"North wins", "a draw", "South wins"};
    return bounds.is_exact() ? results[static_cast<std::size_t>(bounds.lower) + 1] : "not proved";
  }
  const std::string lower = app::tell_value(bounds.lower, true);
  return bounds.is_exact()
             ? lower
             : fmt::format("from {} to {}", lower, app::tell_value(bounds.upper, true));
}

Json bounds_json(Bounds bounds, const Game& game) {
  return {
      {"south_margin",
       bounds.is_exact() && !game.variant().traits().names_winner ? Json(bounds.lower) : Json()},
      {"lower", bounds.lower},
      {"upper", bounds.upper}};
}

/// Why less than the exact margin is known.
std::string shortfall(const Game& game, const engine::Solution& solution) {
  if (solution.south_margin.is_exact()) {
    return {};
  }
  if (game.position().turn() == Turn::both) {
    return "Both players choose at once here, so there is no single best move: the best play is a "
           "mix. "
           "'analyse' estimates that mix, and --moves with a pair such as Aa solves what follows "
           "it.";
  }
  return game.variant().traits().can_repeat
             ? "Positions can repeat in this game, so a value depends on the history, and only a "
               "search of every "
               "line to its end is a proof. More --time may prove more."
             : "The search was stopped before it could prove more.";
}

Json solution_json(const Game& game, const engine::Solution& solution) {
  Json json{{"proved", solution.winner().has_value()}, {"winner", to_json(solution.winner())}};
  json.update(bounds_json(solution.south_margin, game));
  json.update({{"best", solution.best ? Json(to_string(*solution.best)) : Json()},
               {"nodes", solution.nodes},
               {"seconds", solution.seconds}});
  if (solution.within) {
    json["within"] = *solution.within;
  }
  for (const auto& [move, bounds] : solution.moves) {
    json["moves"].push_back({{"move", to_string(move)}});
    json["moves"].back().update(bounds_json(bounds, game));
  }
  if (const std::string note = shortfall(game, solution); !note.empty()) {
    json["note"] = note;
  }
  return json;
}

void tell_solution(Console& console, const Game& game, const engine::Solution& solution) {
  static constexpr std::array results{"Proved: South wins.", "Proved: North wins.",
                                      "Proved: a draw."};
  const auto winner = solution.winner();
  console.say(winner ? results[static_cast<std::size_t>(*winner)] : "The result is not proved.",
              Style::strong);
  if (!game.variant().traits().names_winner) {
    console.say(fmt::format("South's final margin under best play: {}.",
                            tell_bounds(solution.south_margin, game)));
  } else if (solution.within) {
    console.say(fmt::format("The win takes at most {}, counting both players'.",
                            support::counted(*solution.within, "move")));
  }
  if (solution.best) {
    console.say(fmt::format("Best move{}: {}.", solution.south_margin.is_exact() ? "" : " so far",
                            to_string(*solution.best)));
  }
  for (const auto& [move, bounds] : solution.moves) {
    console.row(fmt::format("  {}  ", to_string(move)), tell_bounds(bounds, game));
  }
  if (const std::string note = shortfall(game, solution); !note.empty()) {
    console.say(note);
  }
  console.say(fmt::format("{} nodes, {:.2f} s.", solution.nodes, solution.seconds));
}

engine::Solution prove(const Invocation& call, const Game& game) {
  const app::Interrupt interrupt;
  Progress progress;
  const engine::TableCache tables = call.folders.tables();
  const auto megabytes =
      call.arguments.number<std::size_t>("memory", 16, 1 << 24).value_or(usual_megabytes);
  const std::size_t bytes = (megabytes - own_megabytes) * engine::megabyte;
  const std::size_t threads =
      std::min(static_cast<std::size_t>(call.threads(engine::usable_cores())),
               bytes / 2 / bytes_for_a_thread);

  return engine::solve(
      game,
      {.all_moves = call.arguments.has("all-moves"),
       .time = call.limits({.time = usual_time(game.variant().traits())}).time,
       .memory = bytes - threads * bytes_for_a_thread,
       .threads = static_cast<int>(threads),
       .evaluation = call.folders.evaluation(game.variant()),
       .tables = &tables,
       .stop = interrupt.token(),
       .on_table_progress = [&](double done) { progress.bar("building the endgame table", done); },
       .on_progress =
           [&](const engine::Solution& so_far) {
             progress.line(fmt::format("{:.0f} s, {} million nodes: {}", so_far.seconds,
                                       so_far.nodes / 1'000'000,
                                       tell_bounds(so_far.south_margin, game)));
           }});
}

void run_solve(const Invocation& call) {
  const Game game = call.game();
  const engine::Solution solution = prove(call, game);
  if (call.wants_json()) {
    print(call.console, solution_json(game, solution));
  } else {
    tell_solution(call.console, game, solution);
  }
}

}  // namespace

Command solve_command() {
  return {"solve",
          "VARIANT",
          "Prove the result under best play. Ctrl-C gives the bounds proved so far.",
          {flags::position(),
           flags::moves(),
           {"all-moves", "", "prove the value of every move"},
           {"time", "MS",
            "stop after this long (never; 10000 if positions can repeat, and 60000 if the rules "
            "also name the winner)"},
           {"memory", "MB", "use at most this much (2048)"},
           {"threads", "N", "use this many threads (all)"},
           flags::json()},
          run_solve};
}

}  // namespace mancala::cli
