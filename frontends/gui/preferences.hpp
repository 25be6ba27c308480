#pragma once

#include <string>
#include <vector>

#include "saves/settings.hpp"
#include "ui/theme.hpp"

namespace mancala::gui {

/// A setting of the window. Its first choice is the default.
struct Preference {
  std::string key;
  std::string title;
  std::string detail;
  std::vector<std::string> choices;

  [[nodiscard]] std::size_t chosen(const app::Settings& settings) const;
  /// To the next choice (1) or the one before (-1).
  void step(app::Settings& settings, int direction) const;
};

/// The window's settings, which are remembered.
class Preferences {
 public:
  explicit Preferences(app::Settings& settings) : settings_(&settings) {}

  static const std::vector<Preference>& all();

  [[nodiscard]] const Theme& theme() const;
  /// How many times faster than usual the seeds move; 0 for no animation.
  [[nodiscard]] float speed() const;
  [[nodiscard]] bool shows_route() const { return choice("route") == 0; }
  [[nodiscard]] bool shows_values() const { return choice("values") == 1; }
  [[nodiscard]] Side near_side() const { return sides[choice("near_side")]; }
  [[nodiscard]] bool is_full_screen() const { return choice("full_screen") == 1; }
  [[nodiscard]] bool has_sound() const { return choice("sound") == 0; }
  void toggle_full_screen() const;
  void toggle_sound() const;

 private:
  [[nodiscard]] std::size_t choice(std::string_view key) const;

  app::Settings* settings_;
};

/// The index after (1) or before (-1) this one, round a list of `count`.
inline std::size_t cycled(std::size_t index, int direction, std::size_t count) {
  return (index + (direction > 0 ? 1 : count - 1)) % count;
}

}  // namespace mancala::gui
