#include "players/computer.hpp"

#include <mancala/game/summary.hpp>

#include "players/hard.hpp"
#include "players/outside_engine.hpp"
#include "resources/random.hpp"

namespace mancala::app {
namespace {

class Easy final : public Computer {
 public:
  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }
  Choice choose(const Game& game, Side side, const std::stop_token& /*stop*/) override {
    return {random_.pick(game.playable(side)).pit()};
  }

 private:
  engine::Random random_{0};
};

/// Takes an earned move if there is one, and otherwise captures the most seeds.
class Medium final : public Computer {
 public:
  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }
  Choice choose(const Game& game, Side side, const std::stop_token& /*stop*/) override {
    PitSet best;
    int best_worth = -1;
    for (const Place pit : game.playable(side)) {
      const Summary move = summarise(game.preview_alone({side, pit.pit()}), side);
      const int worth = move.earned_move ? max_seeds + 1 : move.seeds_captured();
      if (worth >= best_worth) {
        best = worth == best_worth ? best | pit : pit;
        best_worth = worth;
      }
    }
    return {random_.pick(best).pit()};
  }

 private:
  engine::Random random_{0};
};

}  // namespace

std::unique_ptr<Computer> make_computer(const Player& player, const Variant& variant,
                                        const Folders& folders) {
  switch (player.kind) {
    case Player::Kind::easy:
      return std::make_unique<Easy>();
    case Player::Kind::medium:
      return std::make_unique<Medium>();
    case Player::Kind::hard:
      return std::make_unique<Hard>(player, variant, folders);
    case Player::Kind::uci:
      return std::make_unique<OutsideEngine>(player, variant);
    case Player::Kind::human:
      break;
  }
  return nullptr;
}

}  // namespace mancala::app
