#include <fmt/format.h>

#include "command.hpp"
#include "json.hpp"
#include "resources/random.hpp"

namespace mancala::cli {
namespace {

constexpr int bench_depth = 10;
constexpr int positions_for_each_game = 6;
constexpr int moves_between_positions = 4;

/// Searches seeded positions to a fixed depth, in each game that ships weights: the featured ones
/// with those weights, and the others with the general evaluation. It leaves out games with hooks,
/// whose moves take very different times, so that its speed is that of the search.
void run_bench(const Invocation& call) {
  const Limits limits = call.limits({.depth = bench_depth});
  std::uint64_t nodes = 0;
  double seconds = 0;
  for (const Definition& definition : call.catalog.definitions()) {
    Game game{Variant(definition)};
    if (game.variant().traits().has_hooks || definition.about().evaluations.empty()) {
      continue;
    }
    Engine search(game.variant(), {.memory = std::size_t{16} << 20U,
                                   .evaluation = game.variant().about().featured ? "" : "general"});
    engine::Random random(1);
    for (int position = 0; position < positions_for_each_game; ++position) {
      for (int move = 0; move < moves_between_positions && !game.is_over(); ++move) {
        game.play(random.pick(game.legal_moves()));
      }
      const Analysis analysis = search.analyse(game, limits, {.all_moves = false});
      nodes += analysis.nodes;
      seconds += analysis.seconds;
    }
  }
  const auto speed =
      static_cast<std::uint64_t>(static_cast<double>(nodes) / std::max(seconds, 1e-9));
  if (call.wants_json()) {
    print(call.console, {{"nodes", nodes}, {"seconds", seconds}, {"nodes_per_second", speed}});
  } else {
    call.console.say(fmt::format("{} nodes in {:.2f} s: {} nodes a second", nodes, seconds, speed));
  }
}

}  // namespace

Command bench_command() {
  return {"bench",
          "",
          "Run a fixed search workload, and print its node count and speed.",
          {flags::depth(), flags::json()},
          run_bench};
}

}  // namespace mancala::cli
