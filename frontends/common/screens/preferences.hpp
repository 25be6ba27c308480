#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "saves/settings.hpp"

namespace mancala::screens {

/// An option that a player can set. Its first choice is the default.
struct Preference {
  struct Choice {
    const char* stored;
    const char* title;
  };

  const char* key;
  const char* title;
  const char* detail;
  std::vector<Choice> choices;
  bool is_for_window = false;

  static const std::vector<Preference>& all();
  static const Preference& named(std::string_view key);

  [[nodiscard]] std::size_t chosen(const app::Settings& settings) const;
};

/// How that option is stored.
std::string_view preferred(const app::Settings& settings, std::string_view key);

}  // namespace mancala::screens
