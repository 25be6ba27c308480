#include "players/rung.hpp"

#include <algorithm>
#include <array>

namespace mancala::app {

namespace {

struct Ability {
  double share_noticed;
  engine::Limits limits;
};

const Ability& ability_at(int level) {
  static const std::array<Ability, top_level - 1> ladder{{{0.05, {.depth = 1}},
                                                          {0.35, {.depth = 1}},
                                                          {0.55, {.depth = 1}},
                                                          {0.72, {.depth = 1}},
                                                          {0.8, {.nodes = 100}},
                                                          {0.86, {.nodes = 500}},
                                                          {0.91, {.nodes = 2000}},
                                                          {0.95, {.nodes = 8000}},
                                                          {0.98, {.nodes = 30'000}}}};
  return ladder.at(static_cast<std::size_t>(level - 1));
}

}  // namespace

Rung::Rung(int level, const Variant& variant, const Folders& folders)
    : share_noticed_(ability_at(level).share_noticed),
      limits_(ability_at(level).limits),
      hard_({.kind = Player::Kind::hard, .limits = limits_}, variant, folders) {}

void Rung::new_game(std::uint64_t seed) {
  random_ = engine::Random(seed);
  hard_.new_game(random_.next());
}

std::vector<Move> Rung::notice(const std::vector<Move>& choices) {
  std::vector<Move> noticed;
  std::ranges::copy_if(choices, std::back_inserter(noticed),
                       [this](Move /*choice*/) { return random_.fraction() < share_noticed_; });
  return noticed.empty() ? std::vector{random_.pick(choices)} : noticed;
}

Choice Rung::choose(const Game& game, Side side, const std::stop_token& stop) {
  const std::vector<Move> choices = game.choices(side);
  const std::vector<Move> noticed = notice(choices);
  if (noticed == choices) {
    return hard_.choose(game, side, stop);
  }
  // When both choose at once, every choice comes back, noticed or not.
  const engine::Analysis analysis =
      hard_.analyse(game, {.limits = limits_, .stop = stop, .only = noticed});
  const auto best = std::ranges::find_first_of(analysis.lines, noticed, {}, &engine::Line::move);
  return best == analysis.lines.end() ? Choice{noticed.front()}
                                      : Choice{best->move, best->score.seeds()};
}

}  // namespace mancala::app
