#include "learning/fit.hpp"

#include <atomic>

#include "learning/learner.hpp"
#include "learning/self_play.hpp"
#include "resources/parallel.hpp"
#include "search/search.hpp"

namespace mancala::engine {
namespace {

constexpr std::size_t shares_per_turn = 8;
constexpr std::size_t positions_per_share = 2500;
constexpr std::size_t remembered_positions = 1'000'000;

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
        SelfPlay game(variant, random);
        while (!game.is_over()) {
          game.play_a_move(search, fitting.nodes, random);
        }
        game.teach(shares[share]);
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
    const float rate = Learner::rate_at(done);
    for (std::size_t lesson = 0; lesson < Learner::lessons_per_position * fresh.size(); ++lesson) {
      const Example& example = random.pick(memory);
      learner.learn(example.board, example.gain, rate);
    }
  }
  return learner.network();
}

}  // namespace mancala::engine
