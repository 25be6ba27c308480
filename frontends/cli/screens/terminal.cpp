#include "screens/terminal.hpp"

#include "screens/menu.hpp"
#include "screens/play_screen.hpp"
#include "screens/screens.hpp"
#include "terminal/board_view.hpp"

namespace mancala::cli {

Terminal::Terminal(Console& console, const Catalog& catalog, const app::Folders& folders,
                   const Roster& roster)
    : work([this](const app::Job& job) { return thinker_.work(job); }),
      console_(&console),
      profile_(catalog, folders, roster),
      thinker_(folders, roster) {
  console.page(true);
}

void Terminal::open(const std::string& purpose, const Variant& variant, const std::string& part) {
  opened_ = variant.definition();
  go({{purpose, variant.name(), part}}, false);
}

Variant Terminal::variant_in(const screens::Address& address) {
  const std::string name = address.part(1) + ':';
  return opened_ && name.starts_with(opened_->about().name + ':')
             ? Variant(*opened_,
                       address.part(1).substr(std::min(name.find(':') + 1, name.size() - 1)))
             : Host::variant_in(address);
}

void Terminal::run() {
  while (!screens_.empty()) {
    // It lives until its conversation is over, even if it leaves.
    const std::shared_ptr<screens::Screen> screen = screens_.back();
    screen->catch_up();
    console_->on_waiting = {};
    opened_ = screen->address().path.empty() ? std::nullopt : opened_;
    std::holds_alternative<screens::List>(screen->view()) ? talk_through_list(*this, *screen)
                                                          : talk_at_table(*this, *screen);
  }
}

bool Terminal::shows(const screens::Screen& screen) const {
  return !screens_.empty() && screens_.back().get() == &screen;
}

void Terminal::back() {
  screens_.pop_back();
}

void Terminal::tell_notices() {
  for (const std::string& notice : profile_.take_notices()) {
    tell(notice);
  }
}

bool Terminal::press(screens::Screen& screen, const screens::Control& control) {
  const bool is_sure = !control.confirmation || console_->confirm(control.confirmation->question);
  if (is_sure) {
    control.action.verb == screens::Verb::go
        ? go(screens::Address::parse(control.action.key), false)
        : screen.act(control.action);
  }
  return is_sure;
}

void Terminal::go(const screens::Address& address, bool replaces) {
  if (address.part(0) == "saves") {
    ask_for_save_folder();
  } else if (address.part(0) == "rules") {
    console_->say();
    show_rules(*console_, variant_in(address));
    console_->ask(tr("Press Enter to go on"));
  } else {
    auto screen = screens::screen_at(*this, address);
    if (replaces) {
      back();
    }
    show(std::move(screen));
  }
}

void Terminal::show(std::unique_ptr<screens::Screen> screen) {
  screens_.push_back(std::move(screen));
}

void Terminal::play(std::unique_ptr<app::Controller> controller, bool /*replaces*/) {
  console_->page(controller->match().has_person());
  std::erase_if(screens_, [](const auto& screen) { return !screen->address().path.empty(); });
  show(std::make_unique<screens::PlayScreen>(*this, std::move(controller)));
}

void Terminal::ask_for_save_folder() {
  for (;;) {
    console_->say();
    console_->say(tr("Where games are saved"), Style::strong);
    for (const std::string& line : app::tell_saving(profile_.autosave())) {
      console_->say(line);
    }
    tell_notices();
    const std::string answer = console_->ask(tr("Another folder, or Enter to keep this one"));
    if (answer.empty() || is_back(answer)) {
      return;
    }
    console_->attempt([&] { profile_.choose_save_folder(app::typed_path(answer)); });
  }
}

}  // namespace mancala::cli
