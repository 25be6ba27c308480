#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>

#include "command.hpp"
#include "json.hpp"
#include "match/values.hpp"
#include "platform/signals.hpp"
#include "resources/memory.hpp"
#include "resources/parallel.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::size_t usual_megabytes = 2048;
/// What the program needs besides its tables, and each of its threads.
constexpr std::size_t own_megabytes = 12;
constexpr std::size_t bytes_for_a_thread = engine::megabyte / 4;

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
std::string shortfall(const Game& game, const Solution& solution) {
  if (solution.south_bounds.is_exact()) {
    return {};
  }
  if (game.position().turn() == Turn::both) {
    return "Both players choose at once here, so there is no single best move: the best play is a "
           "mix. "
           "'analyse' estimates that mix, and --moves with a pair such as Aa solves what follows "
           "it.";
  }
  return game.variant().traits().can_repeat && game.position().board().closed().empty()
             ? "Positions can repeat in this game, so a value may "
               "depend on the history. More --time may prove more."
             : "The search was stopped before it could prove more. More --time may help.";
}

Json solution_json(const Game& game, const Solution& solution) {
  Json json{{"proved", solution.winner().has_value()}, {"winner", to_json(solution.winner())}};
  json.update(bounds_json(solution.south_bounds, game));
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

void tell_winner(Console& console, std::optional<Winner> winner) {
  static constexpr std::array results{"Proved: South wins.", "Proved: North wins.",
                                      "Proved: a draw."};
  console.say(winner ? results[static_cast<std::size_t>(*winner)] : "The result is not proved.",
              Style::strong);
  console.flush();
}

void tell_details(Console& console, const Game& game, const Solution& solution) {
  if (!game.variant().traits().names_winner) {
    console.say(fmt::format("South's final margin under best play: {}.",
                            tell_bounds(solution.south_bounds, game)));
  } else if (solution.within) {
    console.say(fmt::format("The win takes at most {}, counting both players'.",
                            support::counted(*solution.within, "move")));
  }
  if (solution.best) {
    console.say(fmt::format("Best move{}: {}{}.", solution.south_bounds.is_exact() ? "" : " so far",
                            written(game, *solution.best),
                            solution.best->is_swap() ? ", the swap" : ""));
  }
  for (const auto& [move, bounds] : solution.moves) {
    console.row(fmt::format("  {}  ", written(game, move)), tell_bounds(bounds, game));
  }
  if (const std::string note = shortfall(game, solution); !note.empty()) {
    console.say(note);
  }
  console.say(fmt::format("{} nodes, {:.2f} s.", solution.nodes, solution.seconds));
}

/// Calls `on_winner` as soon as that is proved, which may be long before the margin is.
Solution prove(const Invocation& call, const Game& game,
               const std::function<void(Winner)>& on_winner) {
  const app::Interrupt interrupt;
  TimedProgress progress;

  const auto megabytes =
      call.arguments.number<std::size_t>("memory", 16, 1 << 24)
          .value_or(std::max<std::size_t>(
              16, engine::affordable(usual_megabytes * engine::megabyte) / engine::megabyte));
  const std::size_t bytes = (megabytes - own_megabytes) * engine::megabyte;
  const std::size_t threads =
      std::min(static_cast<std::size_t>(call.threads(engine::usable_cores())),
               bytes / 2 / bytes_for_a_thread);

  Equipment equipment = call.folders.equipment(game.variant());
  equipment.memory = bytes - threads * bytes_for_a_thread;
  equipment.threads = static_cast<int>(threads);
  bool knows_the_winner = false;
  const auto on_progress = [&](const Solution& so_far) {
    if (const auto winner = so_far.winner(); winner && !std::exchange(knows_the_winner, true)) {
      progress.make_way([&] { on_winner(*winner); });
    }
    progress.tell(fmt::format("{} million nodes: {}", so_far.nodes / 1'000'000,
                              tell_bounds(so_far.south_bounds, game)));
  };
  return Engine(game.variant(), equipment)
      .solve(game,
             {call.arguments.has("all-moves"), call.limits({}).time, interrupt.token(), on_progress,
              [&](double done) { progress.bar("building the endgame table", done); }});
}

void run_solve(const Invocation& call) {
  const Game game = call.game();
  bool owes_the_winner = !call.wants_json();
  const auto tell_once = [&](std::optional<Winner> winner) {
    if (std::exchange(owes_the_winner, false)) {
      tell_winner(call.console, winner);
    }
  };
  const Solution solution = prove(call, game, tell_once);
  tell_once(solution.winner());
  if (call.wants_json()) {
    print(call.console, solution_json(game, solution));
  } else {
    tell_details(call.console, game, solution);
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
            "stop after this long (never; 10000 after any table is built if positions can repeat, "
            "and 60000 if the rules "
            "also name the winner)"},
           {"memory", "MB", "use at most this much (2048, or half of what there is)"},
           {"threads", "N", "use this many threads (all)"},
           flags::json()},
          run_solve};
}

}  // namespace mancala::cli
