#include "learning/fit.hpp"

#include <atomic>

#include "learning/learner.hpp"
#include "resources/parallel.hpp"
#include "search/search.hpp"

namespace mancala::engine {
namespace {

constexpr std::size_t shares_per_turn = 8;
constexpr std::size_t positions_per_share = 2500;
constexpr std::size_t remembered_positions = 1'000'000;
constexpr std::size_t lessons_per_position = 6;
constexpr float first_rate = 0.02F;
constexpr double random_move_share = 0.1;
/// How much a position's target owes to the positions after it, and not to its own search.
constexpr double hindsight = 0.6;

struct Example {
  Board board;
  float gain;
};

void play_and_learn_from(const Variant& variant, Search& search, const Request& request,
                         Random& random, std::vector<Example>& examples) {
  struct Step {
    Board board;
    double south_bounds;
    bool trust_sequel;
  };
  std::vector<Step> steps;
  Game game(variant);
  const std::size_t random_opening = random.below(8);
  while (!game.is_over() && game.moves().size() < usual_most_moves) {
    const bool explore =
        game.moves().size() < random_opening || random.fraction() < random_move_share;
    Move move = random.pick(game.legal_moves());
    if (game.position().turn() != Turn::both) {
      const Board board = game.position().board();
      const ScoredLine best = search.analyse(game, request).lines.front();
      move = explore ? move : best.move;
      steps.push_back({board,
                       board.mover() == Side::south ? best.score.seeds() : -best.score.seeds(),
                       move == best.move && !best.score.proved});
    }
    game.play(move);
  }
  double target = south_value_of(game);
  for (std::size_t i = steps.size(); i-- > 0;) {
    const auto& [board, south_bounds, trust_sequel] = steps[i];
    target = south_bounds + (trust_sequel ? hindsight * (target - south_bounds) : 0);
    const double margin = board.mover() == Side::south ? target : -target;
    examples.push_back({board, static_cast<float>(margin - lead_of(variant.traits(), board))});
  }
}

/// Each share has its own search and its own stream of chance, so threads cannot change it.
std::vector<Example> play_turn(const Variant& variant, const Evaluation& evaluation,
                               const Fitting& fitting, std::uint64_t seed) {
  std::array<std::vector<Example>, shares_per_turn> shares;
  std::atomic<std::size_t> next = 0;
  in_parallel(useful_threads(fitting.threads), [&](int /*thread*/) {
    for (std::size_t share = next++; share < shares.size(); share = next++) {
      Random random(seed, share);
      Search search({evaluation}, megabyte / 4);
      for (std::size_t games = 0;
           games < positions_per_share && shares[share].size() < positions_per_share; ++games) {
        play_and_learn_from(variant, search, {{.nodes = fitting.nodes}}, random, shares[share]);
      }
    }
  });
  std::vector<Example> examples;
  for (const auto& share : shares) {
    examples.insert(examples.end(), share.begin(), share.end());
  }
  return examples;
}

}  // namespace

Network fit(const Variant& variant, const Fitting& fitting) {
  Random random(fitting.seed);
  Learner learner(variant, random);
  std::vector<Example> memory;
  for (std::uint64_t played = 0; played < fitting.positions;) {
    const double done = static_cast<double>(played) / static_cast<double>(fitting.positions);
    if (fitting.on_progress) {
      fitting.on_progress(done);
    }
    const Evaluation evaluation = played == 0 ? Evaluation() : Evaluation(learner.network());
    const std::vector<Example> fresh = play_turn(variant, evaluation, fitting, random.next());
    if (fresh.empty()) {
      break;
    }
    for (const Example& example : fresh) {
      (memory.size() < remembered_positions ? memory.emplace_back()
                                            : memory[played % remembered_positions]) = example;
      ++played;
    }
    const float rate = first_rate * static_cast<float>(1.01 - done);
    for (std::size_t lesson = 0; lesson < lessons_per_position * fresh.size(); ++lesson) {
      const Example& example = random.pick(memory);
      learner.learn(example.board, example.gain, rate);
    }
  }
  return learner.network();
}

}  // namespace mancala::engine
