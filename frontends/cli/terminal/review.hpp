#pragma once

#include "study/replay.hpp"
#include "study/review.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

void show_review(Console& console, const Record& record, const Review& review);
/// The lines that might have been played in place of the current move.
void show_variations(Console& console, const app::Replay& replay);

}  // namespace mancala::cli
