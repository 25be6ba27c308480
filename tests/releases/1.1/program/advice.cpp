#include <iostream>

#include <mancala/engine.hpp>
#include <mancala/variants.hpp>

int main() {
  mancala::Game game(mancala::standard_catalog().variant("kalah:pits=4"));
  std::cout << "South's margin: " << mancala::solve(game).south_margin.value_or(0) << '\n';

  mancala::Engine engine(game.variant());
  while (!game.is_over()) {
    game.play(engine.best_move(game, {.nodes = 100'000}));
    std::cout << mancala::narrate(game, game.moves().size()) << '\n';
  }
}
