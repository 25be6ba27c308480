#include "players/rung.hpp"

#include <algorithm>
#include <array>

#include <mancala/game/summary.hpp>

namespace mancala::app {

namespace {

const Rung::Ability& ability_at(int level) {
  static const std::array<Rung::Ability, top_level - 1> ladder{{{0.05, 0.05, {.depth = 1}},
                                                                {0.35, 0.25, {.depth = 1}},
                                                                {0.55, 0.4, {.depth = 1}},
                                                                {0.72, 0.5, {.depth = 1}},
                                                                {0.8, 0.55, {.nodes = 100}},
                                                                {0.86, 0.64, {.nodes = 500}},
                                                                {0.91, 0.73, {.nodes = 3000}},
                                                                {0.95, 0.82, {.nodes = 15'000}},
                                                                {0.98, 0.91, {.nodes = 100'000}}}};
  return ladder.at(static_cast<std::size_t>(level - 1));
}

}  // namespace

Rung::Rung(int level, const Variant& variant, const Folders& folders)
    : ability_(ability_at(level)),
      hard_({.kind = Player::Kind::hard, .limits = ability_.limits}, variant, folders) {}

void Rung::new_game(std::uint64_t seed) {
  random_ = engine::Random(seed);
  hard_.new_game(random_.next());
}

std::vector<Move> Rung::notice(const Game& game, const std::vector<Move>& choices) {
  std::vector<Move> noticed;
  std::ranges::copy_if(choices, std::back_inserter(noticed), [&](Move choice) {
    const bool is_relay = summarise(game.preview_alone(choice), choice.side()).lifted.size() > 1;
    return random_.fraction() < (is_relay ? ability_.relays_noticed : ability_.share_noticed);
  });
  return noticed.empty() ? std::vector{random_.pick(choices)} : noticed;
}

Choice Rung::choose(const Game& game, Side side, const std::stop_token& stop) {
  const std::vector<Move> choices = game.choices(side);
  const std::vector<Move> noticed = notice(game, choices);
  if (noticed == choices) {
    return hard_.choose(game, side, stop);
  }
  // When both choose at once, every choice comes back, noticed or not.
  const engine::Analysis analysis =
      hard_.analyse(game, {.limits = ability_.limits, .stop = stop, .only = noticed});
  const auto best = std::ranges::find_first_of(analysis.lines, noticed, {}, &engine::Line::move);
  return best == analysis.lines.end() ? Choice{noticed.front()}
                                      : Choice{best->move, best->score.seeds()};
}

}  // namespace mancala::app
