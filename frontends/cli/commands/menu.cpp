#include "command.hpp"
#include "screens/conversations.hpp"

namespace mancala::cli {
namespace {

void run_menu(const Invocation& call) {
  app::Profile profile(call.catalog, call.folders, call.roster);
  main_menu(call.console, profile);
}

}  // namespace

Command menu_command() {
  return {"menu", "", "Open the menu. This is what runs when no command is named.", {}, run_menu};
}

}  // namespace mancala::cli
