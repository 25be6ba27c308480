#include "players/computer.hpp"

#include <mancala/game/summary.hpp>

#include "players/hard.hpp"
#include "players/outside_engine.hpp"
#include "players/rung.hpp"
#include "resources/random.hpp"

namespace mancala::app {
namespace {

class Easy final : public Computer {
 public:
  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }
  Choice choose(const Game& game, Side side, const std::stop_token& /*stop*/) override {
    return {random_.pick(game.choices(side))};
  }

 private:
  engine::Random random_{0};
};

/// Takes an earned move if there is one, and captures the most seeds. It swaps to take a lead.
class Medium final : public Computer {
 public:
  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }
  Choice choose(const Game& game, Side side, const std::stop_token& /*stop*/) override {
    std::vector<Move> best;
    int best_worth = -1;
    for (const Move choice : game.choices(side)) {
      const Summary move = summarise(game.preview_alone(choice), side);
      const int worth = move.swapped
                            ? std::max(0, -game.position().board().lead())
                            : move.seeds_captured() + (move.earned_move ? max_seeds + 1 : 0);
      if (worth > best_worth) {
        best.clear();
        best_worth = worth;
      }
      if (worth == best_worth) {
        best.push_back(choice);
      }
    }
    return {random_.pick(best)};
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
    case Player::Kind::level:
      return std::make_unique<Rung>(player.level, variant, folders);
    case Player::Kind::uci:
      return std::make_unique<OutsideEngine>(player, variant);
    case Player::Kind::human:
      break;
  }
  return nullptr;
}

}  // namespace mancala::app
