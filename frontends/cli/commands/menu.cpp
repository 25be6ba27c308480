#include "command.hpp"
#include "screens/terminal.hpp"

namespace mancala::cli {
namespace {

void run_menu(const Invocation& call) {
  Terminal terminal(call.console, call.catalog, call.folders, call.roster);
  terminal.go({}, false);
  terminal.run();
}

}  // namespace

Command menu_command() {
  return {"menu", "", "Open the menu. This is what runs when no command is named.", {}, run_menu};
}

}  // namespace mancala::cli
