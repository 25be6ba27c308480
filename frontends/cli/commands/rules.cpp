#include "command.hpp"
#include "terminal/board_view.hpp"

namespace mancala::cli {
namespace {

void run_rules(const Invocation& call) {
  show_rules(call.console, call.variant());
}

}  // namespace

Command rules_command() {
  return {"rules", "VARIANT", "Print the rules in force, in plain words.", {}, run_rules};
}

}  // namespace mancala::cli
