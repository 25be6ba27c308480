#include <stdexcept>

#include "command.hpp"
#include "screens/terminal.hpp"

namespace mancala::cli {
namespace {

void run_continue(const Invocation& call) {
  Terminal terminal(call.console, call.catalog, call.folders, call.roster);
  app::Autosave& autosave = terminal.profile().autosave();
  autosave.load();
  terminal.tell_notices();
  if (!autosave.own()) {
    throw std::runtime_error(autosave.status().state == app::Autosave::State::failed
                                 ? autosave.status().reason
                                 : "there is no game to continue in " +
                                       autosave.folder().path().string() +
                                       "; start one from the menu or with 'play'");
  }
  terminal.go({{"play"}}, false);
  terminal.run();
}

}  // namespace

Command continue_command() {
  return {"continue", "", "Go on with the saved match.", {}, run_continue};
}

}  // namespace mancala::cli
