#pragma once

#include <string>

#include <mancala/policies/answers.hpp>
#include <mancala/policies/setting.hpp>

// What the endings share that can let a player with no legal move pass.

namespace mancala::detail {

inline constexpr Verdict stuck_pass = Verdict::pass(phrase("there is no legal move"));

/// The setting `stuck`, whose other choice leaves the ending as it is.
template <class Ending>
Option<Ending, bool> stuck_setting() {
  return {"stuck",
          &Ending::stuck_passes,
          {{"end", false, "a player with no legal move ends the game"},
           {"pass", true, "a player with no legal move passes"}}};
}

/// What such an ending's paragraph says of that; empty unless it `passes`.
std::string tell_pass(bool passes, bool names_winner);

}  // namespace mancala::detail
