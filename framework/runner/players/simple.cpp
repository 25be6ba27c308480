#include <algorithm>
#include <cstdint>
#include <vector>

#include <mancala/detail/referee.hpp>
#include <mancala/game/summary.hpp>
#include <mancala/runner/player.hpp>

#include "resources/random.hpp"

namespace mancala {
namespace {

class EasyPlayer final : public Player {
 public:
  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }
  Choice choose(const Prompt& prompt) override {
    return random_.pick(prompt.game.choices(prompt.side));
  }
  [[nodiscard]] bool answers_at_once() const override { return true; }

 private:
  engine::Random random_{0};
};

class MediumPlayer final : public Player {
 public:
  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }
  Choice choose(const Prompt& prompt) override {
    const Game& game = prompt.game;
    std::vector<Pick> best;
    int best_worth = -1;
    for (const Pick choice : game.choices(prompt.side)) {
      const Summary move = summarise(game.preview_alone(choice), prompt.side);
      const int gain = move.seeds_captured() + (move.earned_move ? max_seeds + 1 : 0);
      const int worth = move.swapped ? std::max(0, -game.position().board().lead()) : gain;
      if (worth > best_worth) {
        best.clear();
        best_worth = worth;
      }
      if (worth == best_worth) {
        best.push_back(choice);
      }
    }
    return random_.pick(best);
  }

 private:
  engine::Random random_{0};
};

}  // namespace

MakePlayer easy_player() {
  return own_player<EasyPlayer>();
}

MakePlayer medium_player() {
  return own_player<MediumPlayer>();
}

}  // namespace mancala
