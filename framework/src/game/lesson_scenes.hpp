#pragma once

#include <vector>

#include <mancala/game/summary.hpp>

#include "game/ideas.hpp"

namespace mancala {

/// A move that might be shown or asked for.
struct LessonMove {
  Pick move;
  Summary summary;
  Ideas ideas;
  bool wins;           ///< In a way that a learner can foresee.
  Spot first_landing;  ///< Where the first handful ends.
};

/// A position with South to move, and every move from it.
struct LessonScene {
  Position position;
  std::vector<LessonMove> moves{};
  int clutter = 0;  ///< What it has that a learner might wonder about.
};

/// From that many random games, which are always the same.
std::vector<LessonScene> scenes_of(const Variant& variant, int games);

}  // namespace mancala
