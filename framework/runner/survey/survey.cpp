#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>

#include <mancala/runner/player.hpp>
#include <mancala/runner/survey.hpp>

#include "resources/parallel.hpp"
#include "resources/random.hpp"
#include "survey/first_turn.hpp"
#include "survey/rule_watch.hpp"

namespace mancala {
namespace {

/// For the usual number of games, in positions of a game without hooks: about ten seconds' worth.
constexpr std::uint64_t work_for_the_games = 300'000'000;
constexpr std::uint64_t work_for_a_proof = 8'000'000;
constexpr std::uint64_t fewest_nodes = 32;
constexpr std::uint64_t trial_games = 8;
constexpr std::size_t random_games = 101;
constexpr std::size_t memory_for_an_engine = std::size_t{1} << 20U;

/// What a position costs to search, against one of a game without hooks.
std::uint64_t weight_of(const Traits& traits) {
  const std::uint64_t on_two_rows = traits.has_hooks ? 4 : 1;
  return traits.rows == 4 ? 8 : on_two_rows;
}

/// Games vary because each move's value is blurred by up to a seed. A random opening would change
/// the game that is being measured.
Move choose(Engine& engine, const Game& game, std::uint64_t nodes, engine::Random& random) {
  if (game.position().turn() == Turn::both) {
    return engine.best_move(game, {.nodes = nodes});
  }
  std::vector<Line> lines = engine.analyse(game, {.nodes = nodes}).lines;
  for (Line& line : lines) {
    line.value.seeds += random.fraction();
  }
  return std::ranges::max(lines, {}, [](const Line& line) { return line.value.seeds; }).move;
}

Game play_one(Engine& engine, const Survey& survey, engine::Random random) {
  Game game(survey.variant);
  engine.new_game(random.next());
  for (const Move move : survey.first_turn.wins ? survey.first_turn.moves : std::vector<Move>()) {
    game.play(move);
  }
  while (!game.is_over() && game.moves().size() < usual_most_moves) {
    game.play(choose(engine, game, survey.nodes_a_move, random));
  }
  return game;
}

/// It is a power of two, so that a game and its house rules usually get the same.
std::uint64_t nodes_for(Engine& engine, Survey survey) {
  survey.nodes_a_move = fewest_nodes;
  std::uint64_t moves = 1;
  for (std::uint64_t number = 0; number < trial_games; ++number) {
    moves += play_one(engine, survey, engine::Random(0, number)).moves().size();
  }
  const std::uint64_t share = work_for_the_games * trial_games /
                              (Survey::usual_games * moves * weight_of(survey.variant.traits()));
  return std::bit_floor(std::max(share, fewest_nodes));
}

std::size_t length_at_random(const Variant& variant, std::uint64_t seed) {
  const std::unique_ptr<Player> player = easy_player()(variant);
  player->new_game(seed);
  std::vector<std::size_t> lengths;
  while (lengths.size() < random_games) {
    Game game(variant);
    while (!game.is_over() && game.moves().size() < usual_most_moves) {
      const auto choice_of = [&](Side side) { return player->choose({game, side}).move; };
      game.play(game.position().turn() == Turn::both
                    ? Move::together(choice_of(Side::south).pick(), choice_of(Side::north).pick())
                    : choice_of(game.position().board().mover()));
    }
    lengths.push_back(game.moves().size());
  }
  std::ranges::sort(lengths);
  return lengths[random_games / 2];
}

void add(Survey& survey, std::uint64_t number, const Game& game,
         const std::vector<std::size_t>& moves_changed) {
  survey.standings.add({.pair = number / 2,
                        .first_player = sides[number % 2],
                        .winner = game.winner().value_or(Winner::draw),
                        .south_margin = south_margin_of(game),
                        .moves = game.moves().size(),
                        .identity = identity_of(game),
                        .is_cut_off = !game.is_over()});
  survey.lengths.insert(std::ranges::upper_bound(survey.lengths, game.moves().size()),
                        game.moves().size());
  if (game.is_over()) {
    ++survey.endings[std::string(game.events_of(game.moves().size()).back().why)];
  }
  for (std::size_t rule = 0; rule < moves_changed.size(); ++rule) {
    survey.rules[rule].games += moves_changed[rule] > 0 ? 1U : 0U;
    survey.rules[rule].moves += moves_changed[rule];
  }
}

}  // namespace

Survey survey_of(const Variant& variant, std::uint64_t games, std::uint64_t seed, int threads,
                 const Watch& watch) {
  Survey survey{variant, runner::best_first_turn(variant)};
  Engine model(variant, {.memory = memory_for_an_engine});
  survey.nodes_a_move = nodes_for(model, survey);
  survey.length_at_random = length_at_random(variant, seed);
  survey.proved = survey.first_turn.wins
                      ? Winner::south
                      : solve(Game(variant), {.nodes_for_the_winner =
                                                  work_for_a_proof / weight_of(variant.traits())})
                            .winner();
  const runner::RuleWatch rules(variant);
  for (const std::string& name : rules.names()) {
    survey.rules.push_back({name});
  }
  const Survey plan = survey;
  std::mutex mutex;
  std::atomic<std::uint64_t> next = 0;
  engine::in_parallel(threads, [&](int thread) {
    Engine engine = model.twin();
    for (std::uint64_t number = next++; number < games && !watch.stop.stop_requested();
         number = next++) {
      const Game game = play_one(engine, plan, engine::Random(seed, number));
      const std::vector<std::size_t> moves_changed = rules.moves_changed_in(game);
      const std::scoped_lock lock(mutex);
      add(survey, number, game, moves_changed);
      if (thread == 0 && watch.on_progress) {
        watch.on_progress(static_cast<double>(survey.standings.games) / static_cast<double>(games));
      }
    }
  });
  return survey;
}

}  // namespace mancala
