#pragma once

#include "play/controller.hpp"

namespace mancala::test {

/// The awaited person plays that pit.
inline bool choose(app::Controller& controller, int pit) {
  return controller.choose({controller.chooser().value_or(Side::south), pit});
}

}  // namespace mancala::test
