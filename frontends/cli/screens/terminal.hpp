#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "screens/screen.hpp"
#include "terminal/console.hpp"
#include "work/thinker.hpp"

namespace mancala::cli {

/// Holds a conversation about each of the shared screens in turn, the newest first.
class Terminal final : public screens::Host {
 public:
  Terminal(Console& console, const Catalog& catalog, const app::Folders& folders,
           const Roster& roster);

  /// Goes to an address, and puts the game's name in it. The game may be one that the catalog
  /// lacks.
  void open(const std::string& purpose, const Variant& variant, const std::string& part = {});
  /// Until the last screen has been left. Throws `Quit` if the player leaves sooner.
  void run();
  [[nodiscard]] bool shows(const screens::Screen& screen) const;
  void back();
  void tell_notices();
  /// Returns false if the control asks whether the player is sure, and they are not.
  bool press(screens::Screen& screen, const screens::Control& control);
  [[nodiscard]] Console& console() const { return *console_; }

  [[nodiscard]] app::Profile& profile() override { return profile_; }
  [[nodiscard]] screens::Frontend frontend() const override { return screens::Frontend::terminal; }
  void tell(std::string notice) override { console_->say(notice, Style::warning); }
  [[nodiscard]] Variant variant_in(const screens::Address& address) override;
  void go(const screens::Address& address, bool replaces) override;
  void show(std::unique_ptr<screens::Screen> screen) override;
  /// It takes the place of every screen but the main menu.
  void play(std::unique_ptr<app::Controller> controller, bool replaces) override;

  /// Does the screens' jobs.
  std::function<app::Finding(const app::Job&)> work;

 private:
  void ask_for_save_folder();

  Console* console_;
  app::Profile profile_;
  app::Thinker thinker_;
  std::optional<Definition> opened_;
  std::vector<std::shared_ptr<screens::Screen>> screens_;
};

/// These return when another screen is in front, or this one shows something of another kind.
void talk_through_list(Terminal& terminal, screens::Screen& screen);
void talk_at_table(Terminal& terminal, screens::Screen& screen);

}  // namespace mancala::cli
