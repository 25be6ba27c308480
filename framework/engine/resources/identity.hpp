#pragma once

#include <string>

#include <mancala/game/variant.hpp>

namespace mancala::engine {

/// The policies in force with their settings, for telling one cached file from another.
inline std::string policies_of(const Variant& variant) {
  std::string text;
  for (const AnyPolicy& policy : variant.policies()) {
    text += policy.is_in_force() ? policy.name() + ':' : "";
    for (const auto& setting : policy.settings()) {
      text += setting.value + ',';
    }
  }
  return text;
}

}  // namespace mancala::engine
