#include <stdexcept>

#include "command.hpp"
#include "screens/conversations.hpp"

namespace mancala::cli {
namespace {

void run_continue(const Invocation& call) {
  app::Profile profile(call.catalog, call.folders, call.roster);
  if (!continue_match(call.console, profile)) {
    const app::Autosave::Status& status = profile.autosave().status();
    throw std::runtime_error(status.state == app::Autosave::State::failed
                                 ? status.reason
                                 : "there is no game to continue in " +
                                       profile.autosave().folder().path().string() +
                                       "; start one from the menu or with 'play'");
  }
}

}  // namespace

Command continue_command() {
  return {"continue", "", "Go on with the saved match.", {}, run_continue};
}

}  // namespace mancala::cli
