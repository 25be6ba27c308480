#include "preferences.hpp"

#include <algorithm>

namespace mancala::gui {
namespace {

const Preference& preference(std::string_view key) {
  return *std::ranges::find(Preferences::all(), key, &Preference::key);
}

}  // namespace

std::size_t Preference::chosen(const app::Settings& settings) const {
  return static_cast<std::size_t>(std::ranges::find(choices, settings.get(key)) - choices.begin()) %
         choices.size();
}

void Preference::step(app::Settings& settings, int direction) const {
  settings.set(key, choices[cycled(chosen(settings), direction, choices.size())]);
}

const std::vector<Preference>& Preferences::all() {
  static const std::vector<Preference> preferences{
      {"theme", "Theme", "the look of the table", {"wood", "sea"}},
      {"speed", "Animation", "a click or a key skips it", {"normal", "fast", "none", "slow"}},
      {"sound", "Sound", "M mutes it too", {"on", "off"}},
      {"route", "Route preview", "where a pit's last seed would fall", {"on", "off"}},
      {"values", "Move values", "the computer's opinion of each pit", {"off", "on"}},
      {"near_side", "Nearest row", "turns the board round", {"South", "North"}},
      {"full_screen", "Full screen", "F11 does this too", {"off", "on"}}};
  return preferences;
}

std::size_t Preferences::choice(std::string_view key) const {
  return preference(key).chosen(*settings_);
}

const Theme& Preferences::theme() const {
  return choice("theme") == 0 ? wood_theme : sea_theme;
}

float Preferences::speed() const {
  static constexpr std::array speeds{1.F, 2.5F, 0.F, 0.5F};
  return speeds[choice("speed")];
}

void Preferences::toggle_full_screen() const {
  preference("full_screen").step(*settings_, 1);
}

void Preferences::toggle_sound() const {
  preference("sound").step(*settings_, 1);
}

}  // namespace mancala::gui
