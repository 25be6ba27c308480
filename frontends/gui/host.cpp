#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <mancala/board/notation.hpp>

#include "screens/files.hpp"
#include "screens/play_screen.hpp"
#include "screens/screens.hpp"

// What the window does for the shared screens.

namespace mancala::gui {

void Shell::go(const screens::Address& address, bool replaces) {
  if (address.part(0) == "open") {
    open_files(*this);
  } else if (address.part(0) == "saves") {
    open_save_options(*this);
  } else {
    auto screen = screens::screen_at(*this, address);
    if (replaces) {
      back();
    }
    show(std::move(screen));
  }
}

void Shell::play(std::unique_ptr<app::Controller> controller, bool /*replaces*/) {
  home();
  show(std::make_unique<screens::PlayScreen>(*this, std::move(controller)));
}

std::vector<screens::Control> Shell::exports() const {
  return {{tr("Save a record"), {screens::Verb::save}},
          {tr("Copy position"), {screens::Verb::copy}},
          {tr("Paste"), {screens::Verb::paste}}};
}

void Shell::hand_out(screens::Verb verb, const screens::Exhibit& exhibit) {
  if (verb == screens::Verb::save) {
    open_save_record(*this, exhibit);
  } else if (verb == screens::Verb::copy) {
    const std::string position = to_string(exhibit.game.position());
    clipboard_.set(position);
    tell(tr("Copied the position: {position}", {{"position", position}}));
  }
}

}  // namespace mancala::gui
