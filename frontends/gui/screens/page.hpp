#pragma once

#include "screens/list_pane.hpp"
#include "screens/table_pane.hpp"
#include "work/worker.hpp"

namespace mancala::gui {

/// A screen in the window: draws it, does its jobs and tells it the time. Any member may throw, and
/// the shell then shows the message.
class Page {
 public:
  Page(Shell& shell, std::unique_ptr<screens::Screen> model)
      : shell_(&shell), model_(std::move(model)), table_pane_(shell), worker_(shell.profile()) {}

  /// It comes to the front, at first or again later.
  void appear();
  /// Another is about to cover it.
  void keep_focus();
  /// Lets time pass. Returns whether it must be drawn again.
  bool update(float seconds);
  void draw(const Widgets& ui, Rect area);

  // These come before the controls have the input. Each returns whether it has dealt with it.
  bool intercept(const Input& input);
  bool steps_back();
  bool takes_paste();

 private:
  [[nodiscard]] const screens::Table* table() const { return std::get_if<screens::Table>(&view_); }
  /// Returns whether there is a new view.
  bool refresh();
  void tell_the_time(float seconds, bool is_wanted);
  void send_drafts();
  void press(const screens::Control& control);
  void act(const screens::Action& action);
  /// Cuts a bar with a Back button from the top of `area`, and returns the rest of the bar.
  Rect top_bar(const Widgets& ui, Rect& area) const;
  void draw_table(const Controls& controls, Rect area, const screens::Table& shown);
  void draw_menu(const Controls& controls, Rect area, const screens::Table& shown);
  void draw_confirmation(const Controls& controls, Rect area);

  Shell* shell_;
  std::unique_ptr<screens::Screen> model_;
  screens::View view_;
  bool is_outdated_ = true;
  bool has_appeared_ = false;
  std::string focus_;
  ListPane list_pane_;
  TablePane table_pane_;
  std::map<std::string, Draft> drafts_;
  bool shows_menu_ = false;
  std::optional<screens::Control> confirming_;
  engine::Stopwatch since_tick_;
  std::chrono::duration<double> untold_{};
  float waited_ = 0;
  double progress_ = 0;
  app::Worker worker_;
};

}  // namespace mancala::gui
