#include <iostream>

#include <mancala/runner.hpp>
#include <mancala/variants.hpp>

using namespace mancala;

struct LastPit : Player {
  Choice choose(const Prompt& prompt) override { return prompt.game.choices(prompt.side).back(); }
};

int main() {
  const Schedule schedule{.variant = standard_catalog().variant("kalah"), .games = 20};
  const Standings table = run_match(schedule, own_player<LastPit>(), hard_player({.nodes = 1000}));
  std::cout << table.wins << " won of " << table.games << '\n';
}
