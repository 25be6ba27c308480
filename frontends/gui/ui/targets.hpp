#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/input.hpp"

namespace mancala::gui {

/// Something that can be clicked, or focused and then pressed with Enter.
struct Target {
  std::string id;  ///< The same from one frame to the next.
  Rect rect;
  std::function<void()> activate;
  std::string* text = nullptr;  ///< What is typed goes here while it has the focus.
};

/// The targets of the frame that was last drawn, in Tab order, and which has the pointer or focus.
class Targets {
 public:
  void clear() { targets_.clear(); }
  void add(Target target) { targets_.push_back(std::move(target)); }
  [[nodiscard]] const std::vector<Target>& all() const { return targets_; }

  /// Returns whether the input was for a target. Arrows go to the nearest target that way.
  bool handle(const Input& input);

  void focus(std::string id) { focus_ = std::move(id); }
  /// The same, as if by the keyboard.
  void show_focus(std::string id) {
    focus(std::move(id));
    keyboard_ = true;
  }
  /// Null if the target with the focus has gone.
  [[nodiscard]] const Target* focused() const { return find(focus_); }
  [[nodiscard]] bool has_focus(const std::string& id) const { return focus_ == id; }
  /// The focus shows only once the keyboard is in use.
  [[nodiscard]] bool shows_focus(const std::string& id) const { return keyboard_ && focus_ == id; }
  [[nodiscard]] bool is_pointed_at(Rect rect) const {
    return !keyboard_ && rect.contains(pointer_);
  }
  /// Which target the pointer is on; empty for none.
  [[nodiscard]] std::string pointed_at() const;

 private:
  [[nodiscard]] const Target* find(const std::string& id) const;
  void tab(int direction);
  void move_towards(Point direction);
  [[nodiscard]] bool type(const Input& input) const;

  std::vector<Target> targets_;
  std::string focus_;
  std::string pressed_;
  Point pointer_{-1, -1};
  bool keyboard_ = false;
};

}  // namespace mancala::gui
