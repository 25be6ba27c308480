#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/input.hpp"

namespace mancala::gui {

/// Something that can be clicked, or focused and then pressed with Enter.
struct Target {
  std::string id;  ///< The same from one frame to the next.
  Rect rect;
  std::function<void()> activate;
  std::string* text = nullptr;      ///< What is typed goes here while it has the focus.
  std::function<void(int)> step{};  ///< Takes Left (-1) and Right (1) while it has the focus.
  bool takes_focus = true;
};

/// The targets of the frame that was last drawn, in Tab order, and which has the pointer or focus.
class Targets {
 public:
  void clear() { targets_.clear(); }
  void add(Target target) { targets_.push_back(std::move(target)); }
  /// The same for one that only a pointer can reach.
  void add_aside(Target target) {
    target.takes_focus = false;
    add(std::move(target));
  }
  /// The one that was added last.
  Target& last() { return targets_.back(); }
  [[nodiscard]] const std::vector<Target>& all() const { return targets_; }

  /// Returns whether the input was for a target. Arrows go to the nearest target that way.
  bool handle(const Input& input);

  /// Gives a key to the field with the focus. Returns whether there is one that takes such keys.
  bool edit(const Input& input);
  void insert(std::string_view text) const;
  /// How many characters of the field with the focus come after the caret.
  [[nodiscard]] std::size_t after_caret() const {
    return caret_owner_ == focus_ ? after_caret_ : 0;
  }
  [[nodiscard]] bool is_typing() const {
    return focused() != nullptr && focused()->text != nullptr;
  }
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
  /// Nothing while the keyboard is in use.
  [[nodiscard]] std::optional<Point> pointer() const {
    return keyboard_ ? std::nullopt : std::optional(pointer_);
  }
  /// Which target the pointer is on; empty for none.
  [[nodiscard]] std::string pointed_at() const;

 private:
  [[nodiscard]] const Target* find(const std::string& id) const;
  void tab(int direction);
  void move_towards(Point direction);
  void steer(Input::Kind key);

  std::vector<Target> targets_;
  std::string focus_;
  std::string pressed_;
  std::string caret_owner_;
  std::size_t after_caret_ = 0;
  Point pointer_{-1, -1};
  bool keyboard_ = false;
};

}  // namespace mancala::gui
