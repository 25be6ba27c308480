#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/game/summary.hpp>
#include <mancala/runner/player.hpp>

#include "resources/random.hpp"

namespace mancala {
namespace {

struct Ability {
  double share_noticed;
  double relays_noticed;  ///< They are harder to follow.
  Limits limits;
};

constexpr std::array<Ability, top_level - 1> ladder{{{0.05, 0.05, {.depth = 1}},
                                                     {0.31, 0.25, {.depth = 1}},
                                                     {0.5, 0.4, {.depth = 1}},
                                                     {0.61, 0.5, {.nodes = 60}},
                                                     {0.68, 0.55, {.nodes = 400}},
                                                     {0.765, 0.64, {.nodes = 2500}},
                                                     {0.85, 0.73, {.nodes = 16'000}},
                                                     {0.92, 0.81, {.nodes = 80'000}},
                                                     {0.968, 0.9, {.nodes = 300'000}}}};

/// The engine, looking less far ahead and overlooking some of its choices.
class Rung final : public Player {
 public:
  Rung(const Variant& variant, const Ability& ability, const Equipment& equipment)
      : ability_(ability), engine_(variant, {.evaluation = equipment.evaluation}) {}

  void new_game(std::uint64_t seed) override {
    random_ = engine::Random(seed);
    engine_.new_game(random_.next());
  }

  Choice choose(const Prompt& prompt) override {
    const std::vector<Pick> choices = prompt.game.choices(prompt.side);
    const std::vector<Pick> noticed = notice(prompt.game, choices);
    const Analysis analysis = engine_.analyse(
        prompt.game, ability_.limits,
        {.all_moves = false, .stop = prompt.stop, .only = {noticed.begin(), noticed.end()}});
    // When both choose at once, every choice comes back, noticed or not.
    const Line line = noticed == choices ? engine_.pick(analysis, prompt.side)
                                         : *std::ranges::find_first_of(
                                               analysis.lines, noticed, {},
                                               [](const Line& each) { return each.move.pick(); });
    return {line.move, line.value.seeds};
  }

 private:
  /// Never none.
  std::vector<Pick> notice(const Game& game, const std::vector<Pick>& choices) {
    std::vector<Pick> noticed;
    std::ranges::copy_if(choices, std::back_inserter(noticed), [&](Pick choice) {
      const bool is_relay = summarise(game.preview_alone(choice), choice.side()).lifted.size() > 1;
      return random_.fraction() < (is_relay ? ability_.relays_noticed : ability_.share_noticed);
    });
    return noticed.empty() ? std::vector{random_.pick(choices)} : noticed;
  }

  Ability ability_;
  Engine engine_;
  engine::Random random_{0};
};

}  // namespace

MakePlayer level_player(int level, const Equipment& equipment) {
  if (level < 1 || level > top_level) {
    throw InputError(fmt::format("a level is from 1 to {}, not {}", top_level, level));
  }
  if (level == top_level) {
    return hard_player({}, equipment);
  }
  return [=](const Variant& variant) {
    return std::make_unique<Rung>(variant, ladder[static_cast<std::size_t>(level - 1)], equipment);
  };
}

}  // namespace mancala
