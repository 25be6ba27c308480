#pragma once

#include <deque>
#include <memory>

#include "preferences.hpp"
#include "saves/profile.hpp"
#include "screens/screen.hpp"
#include "sound/sounds.hpp"
#include "ui/widgets.hpp"

namespace mancala::gui {

class Shell;

/// One page of the window. Its controls' actions may throw; the shell shows the message.
class Screen {
 public:
  explicit Screen(Shell& shell) : shell_(&shell) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void draw(const Widgets& ui, Rect area) = 0;
  /// Called when it comes to the front, at first and again later.
  virtual void appear() {}
  /// Lets time pass. Returns whether it must be drawn again.
  virtual bool update(float /*seconds*/) { return false; }
  /// Sees an input before the controls do. Returns whether it has dealt with it.
  virtual bool intercept(const Input& /*input*/) { return false; }

  /// Is asked to go back. Returns whether it has done so within itself.
  virtual bool steps_back() { return false; }
  /// Is offered a paste before any field is. Returns whether it has dealt with it.
  virtual bool takes_paste() { return false; }

 protected:
  [[nodiscard]] Shell& shell() const { return *shell_; }
  [[nodiscard]] app::Profile& profile() const;
  /// Cuts a bar with a Back button from the top of `area`, and returns the rest of the bar.
  Rect top_bar(const Widgets& ui, Rect& area) const;
  static void title(const Widgets& ui, Rect bar, std::string_view text);

 private:
  Shell* shell_;
};

struct Clipboard {
  std::function<std::string()> get;
  std::function<void(const std::string&)> set;
};

/// The whole program but for the window itself: a stack of screens, and the notices over them.
class Shell final : public screens::Host {
 public:
  Shell(app::Profile& profile, Clipboard clipboard, Speaker speaker)
      : profile_(&profile),
        preferences_(profile.settings()),
        clipboard_(std::move(clipboard)),
        speaker_(std::move(speaker)) {}

  [[nodiscard]] app::Profile& profile() override { return *profile_; }
  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  [[nodiscard]] const Clipboard& clipboard() const { return clipboard_; }
  [[nodiscard]] Targets& targets() { return targets_; }

  void sound(Sound sound) const {
    if (preferences_.has_sound()) {
      speaker_(sound);
    }
  }

  void open(std::unique_ptr<Screen> screen);
  /// Closes the front screen, unless it is the only one.
  void back();
  /// What the Back button does: a step back within the front screen if it has one, or else `back`.
  void step_back();
  /// Closes all but the first.
  void home();
  /// Shows a message until it is dismissed.
  void tell(std::string notice) override { notices_.push_back(std::move(notice)); }

  [[nodiscard]] screens::Device device() const override { return {.is_window = true}; }
  void go(const screens::Address& address, bool replaces) override;
  void show(std::unique_ptr<screens::Screen> screen) override;
  /// It takes the place of every screen but the first.
  void play(std::unique_ptr<app::Controller> controller, bool replaces) override;
  void study(app::Replay replay, const screens::Address::Query& how) override;
  [[nodiscard]] screens::Section storage() const override;
  [[nodiscard]] std::vector<screens::Control> exports() const override;
  void hand_out(screens::Verb verb, const screens::Exhibit& exhibit) override;

  void handle(const Input& input);
  /// Lets time pass. Returns whether the window must be drawn again.
  bool update(float seconds);
  [[nodiscard]] bool needs_drawing() const { return changed_; }
  void draw(Canvas& canvas);

 private:
  struct Layer {
    std::unique_ptr<Screen> screen;
    std::string focus{};
  };

  void route(const Input& input);
  void route_to_screen(Input input);
  void guarded(const Action& action);
  void close_front();
  void draw_notice(const Widgets& ui, Rect area);

  app::Profile* profile_;
  Preferences preferences_;
  Clipboard clipboard_;
  Speaker speaker_;
  Targets targets_;
  std::vector<Layer> layers_;
  /// A screen that closes itself is still running, so it is destroyed a moment later.
  std::vector<std::unique_ptr<Screen>> closed_;
  bool appearing_ = false;
  std::deque<std::string> notices_;
  bool changed_ = true;
};

}  // namespace mancala::gui
