#pragma once

#include "search/search.hpp"

namespace mancala::engine {

/// Values every pair of choices in a game where both choose at once, and finds the best mixes.
/// Returns the lines as `Analysis` orders them, or none if the search was stopped.
std::vector<Line> search_together(const Game& game, AlphaBeta& search, int depth);

}  // namespace mancala::engine
