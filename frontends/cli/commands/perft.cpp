#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/perft.hpp>

#include "command.hpp"
#include "json.hpp"
#include "resources/budget.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr int deepest_perft = 1000;

void run_perft(const Invocation& call) {
  Game game = call.game();
  const auto depth = static_cast<int>(
      support::number_between("DEPTH", call.arguments.words()[1], 0, deepest_perft));
  const engine::Stopwatch clock;
  Json divided = Json::object();
  std::uint64_t nodes = 0;
  if (call.arguments.has("divide") && depth > 0) {
    for (const Move move : game.legal_moves()) {
      game.play(move);
      const std::uint64_t share = perft(game, depth - 1);
      game.undo();
      divided[to_string(move)] = share;
      nodes += share;
    }
  } else {
    nodes = perft(game, depth);
  }
  if (call.wants_json()) {
    Json json{{"nodes", nodes}, {"seconds", clock.seconds()}, {"depth", depth}};
    if (call.arguments.has("divide")) {
      json["divide"] = divided;
    }
    print(call.console, json);
    return;
  }
  for (const auto& [move, share] : divided.items()) {
    call.console.say(fmt::format("{}: {}", move, share.get<std::uint64_t>()));
  }
  call.console.say(fmt::format("{} nodes in {:.3f} s", nodes, clock.seconds()));
}

}  // namespace

Command perft_command() {
  return {"perft",
          "VARIANT DEPTH",
          "Count the move sequences of exactly that length.",
          {flags::position(),
           flags::moves(),
           {"divide", "", "give the count for each first move"},
           flags::json()},
          run_perft};
}

}  // namespace mancala::cli
