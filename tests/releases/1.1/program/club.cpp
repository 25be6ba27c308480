#include <mancala/cli.hpp>
#include <mancala/runner.hpp>
#include <mancala/variants.hpp>

using namespace mancala;

struct FirstPit : Player {
  Choice choose(const Prompt& prompt) override { return prompt.game.choices(prompt.side).front(); }
};

int main(int argc, char** argv) {
  return run_cli(standard_catalog(), Roster().add("first-pit", own_player<FirstPit>()), argc, argv);
}
