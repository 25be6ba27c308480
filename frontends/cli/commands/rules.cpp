#include <mancala/game/game_file.hpp>

#include "command.hpp"
#include "terminal/board_view.hpp"

namespace mancala::cli {
namespace {

void run_rules(const Invocation& call) {
  if (call.arguments.has("toml")) {
    call.console.write(to_toml(call.variant()));
  } else {
    show_rules(call.console, call.variant());
  }
}

}  // namespace

Command rules_command() {
  return {"rules",
          "VARIANT",
          "Print the rules in force, in plain words.",
          {{"toml", "", "write the game as a file that you can change and play"}},
          run_rules};
}

}  // namespace mancala::cli
