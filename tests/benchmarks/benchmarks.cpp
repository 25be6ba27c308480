#include <benchmark/benchmark.h>

#include <mancala/detail/referee.hpp>
#include <mancala/game/game_file.hpp>
#include <mancala/game/perft.hpp>
#include <mancala/runner.hpp>
#include <mancala/variants.hpp>

#include "resources/random.hpp"
#include "search/search.hpp"

// Each reports items a second, so that any two of one run give a ratio.
namespace mancala {
namespace {

void count(benchmark::State& state, std::uint64_t items) {
  state.SetItemsProcessed(static_cast<std::int64_t>(items));
}

void sowing(benchmark::State& state, const char* name, bool seed_by_seed) {
  const Game game(standard_catalog().variant(name));
  const std::vector<Move> moves = game.legal_moves();
  Events events;
  std::uint64_t played = 0;
  while (state.KeepRunning()) {
    Board board = game.position().board();
    events.clear();
    detail::Recorder recorder(events);
    game.variant().detail_referee().play(board, moves[played++ % moves.size()],
                                         seed_by_seed ? &recorder : nullptr);
    benchmark::DoNotOptimize(board);
  }
  count(state, played);
}

void perft_leaves(benchmark::State& state, const char* name) {
  const Game game(standard_catalog().variant(name));
  std::uint64_t leaves = 0;
  while (state.KeepRunning()) {
    leaves += perft(game, game.variant().traits().has_hooks ? 5 : 8);
  }
  count(state, leaves);
}

/// From a file, the same game has the same weights and so searches the same nodes.
void search_nodes(benchmark::State& state, const char* name, bool from_file) {
  const Variant compiled = standard_catalog().variant(name);
  const Game game(from_file ? Variant(read_game(to_toml(compiled), standard_catalog())) : compiled);
  const auto evaluation = engine::Evaluation::built_in(compiled);
  std::uint64_t nodes = 0;
  while (state.KeepRunning()) {
    nodes += engine::Search({evaluation}).analyse(game, {{.nodes = 1'000'000}}).nodes;
  }
  count(state, nodes);
}

/// Random games through `Game`. The benchmark of the Python package compares itself with this.
void playouts(benchmark::State& state, const char* name) {
  const Game start(standard_catalog().variant(name));
  Game game = start;
  engine::Random random(1);
  std::uint64_t moves = 0;
  while (state.KeepRunning()) {
    for (game = start; !game.is_over() && game.moves().size() < usual_most_moves; ++moves) {
      game.play(gather_move(game.position().turn(),
                            [&](Side side) { return random.pick(game.choices(side)); }));
    }
  }
  count(state, moves);
}

/// Every legal move of some positions of play, played in full. Perft only counts its last moves.
void expansions(benchmark::State& state, const char* name) {
  Game game(standard_catalog().variant(name));
  engine::Random random(1);
  std::vector<Board> boards;
  while (boards.size() < 1000) {
    boards.push_back(game.position().board());
    game.play(random.pick(game.legal_moves()));
    game = game.is_over() ? Game(game.variant()) : game;
  }
  detail::Children children;
  std::uint64_t moves = 0;
  while (state.KeepRunning()) {
    for (const Board& board : boards) {
      game.variant().detail_referee().expand(board, children);
      moves += children.count;
    }
  }
  count(state, moves);
}

void table_entries(benchmark::State& state, const char* name) {
  const Variant variant = standard_catalog().variant(name);
  std::uint64_t entries = 0;
  while (state.KeepRunning()) {
    entries += engine::EndgameTable::build(variant, {.seeds = 11}).values().size();
  }
  count(state, entries);
}

void match_moves(benchmark::State& state, const char* name) {
  const Schedule schedule{standard_catalog().variant(name), 10'000};
  std::uint64_t moves = 0;
  while (state.KeepRunning()) {
    const Standings standings = run_match(schedule, easy_player(), easy_player());
    moves +=
        static_cast<std::uint64_t>(standings.mean_length() * static_cast<double>(standings.games));
  }
  count(state, moves);
}

BENCHMARK_CAPTURE(sowing, kalah_one_step, "kalah", false);
BENCHMARK_CAPTURE(sowing, kalah_with_events, "kalah", true);
BENCHMARK_CAPTURE(sowing, congkak_one_step, "congkak:opening=alternate", false);
BENCHMARK_CAPTURE(sowing, congkak_with_events, "congkak:opening=alternate", true);
BENCHMARK_CAPTURE(perft_leaves, kalah, "kalah");
BENCHMARK_CAPTURE(perft_leaves, oware, "oware");
BENCHMARK_CAPTURE(perft_leaves, pallanguzhi, "pallanguzhi");
BENCHMARK_CAPTURE(perft_leaves, hus, "hus");
BENCHMARK_CAPTURE(perft_leaves, omweso, "omweso");
BENCHMARK_CAPTURE(perft_leaves, kujifunza, "kujifunza");
BENCHMARK_CAPTURE(perft_leaves, bao, "bao");
BENCHMARK_CAPTURE(expansions, kalah, "kalah");
BENCHMARK_CAPTURE(expansions, pallanguzhi, "pallanguzhi");
BENCHMARK_CAPTURE(expansions, hus, "hus");
BENCHMARK_CAPTURE(expansions, bao, "bao");
BENCHMARK_CAPTURE(playouts, kalah, "kalah");
BENCHMARK_CAPTURE(playouts, oware, "oware");
BENCHMARK_CAPTURE(playouts, congkak, "congkak");
BENCHMARK_CAPTURE(playouts, bao, "bao");
BENCHMARK_CAPTURE(match_moves, kalah, "kalah");
BENCHMARK_CAPTURE(match_moves, oware, "oware");
BENCHMARK_CAPTURE(search_nodes, kalah, "kalah", false);
BENCHMARK_CAPTURE(search_nodes, kalah_from_a_file, "kalah", true);
BENCHMARK_CAPTURE(search_nodes, oware, "oware", false);
BENCHMARK_CAPTURE(search_nodes, oware_from_a_file, "oware", true);
BENCHMARK_CAPTURE(search_nodes, congkak, "congkak:opening=alternate", false);
BENCHMARK_CAPTURE(search_nodes, congkak_from_a_file, "congkak:opening=alternate", true);
BENCHMARK_CAPTURE(search_nodes, pallanguzhi, "pallanguzhi", false);
BENCHMARK_CAPTURE(search_nodes, pallanguzhi_from_a_file, "pallanguzhi", true);
BENCHMARK_CAPTURE(search_nodes, bao, "bao", false);
BENCHMARK_CAPTURE(search_nodes, bao_from_a_file, "bao", true);
BENCHMARK_CAPTURE(table_entries, kalah, "kalah");

}  // namespace
}  // namespace mancala
