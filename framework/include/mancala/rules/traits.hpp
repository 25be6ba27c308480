#pragma once

#include <mancala/policies/closed_pits.hpp>

namespace mancala {

/// What engines and frontends may know of a variant's rules without playing a move.
struct Traits {
  bool can_repeat = true;     ///< False only if no position can occur twice in a game.
  bool stores_matter = true;  ///< False only if the stores affect nothing but the result.
  bool sows_store = false;
  bool opens_together = false;
  bool has_rounds = false;
  Closure closure = Closure::none;
};

}  // namespace mancala
