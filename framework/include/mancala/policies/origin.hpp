#pragma once

#include <mancala/policies/questions.hpp>

namespace mancala {

struct SowOnward {
  static constexpr Axis axis = Axis::origin;
  static bool takes_first_seed() { return false; }
  static bool is_skipped() { return false; }
  static std::string describe() {
    return tr("A handful that goes right round the board sows the pit it came from too.");
  }
};

struct SkipOrigin {
  static constexpr Axis axis = Axis::origin;
  static bool takes_first_seed() { return false; }
  static bool is_skipped() { return true; }
  static std::string describe() {
    return tr("A handful that goes right round the board skips the pit it came from, every time.");
  }
};

struct FirstSeedBack {
  static constexpr Axis axis = Axis::origin;
  static bool takes_first_seed() { return true; }
  static bool is_skipped() { return false; }
  static std::string describe() {
    return tr("The first seed goes back into the pit you emptied, but a single seed moves on.");
  }
};

}  // namespace mancala
