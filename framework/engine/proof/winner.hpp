#pragma once

#include "proof/solver.hpp"

namespace mancala::engine {

/// Proves who wins, and not by how much, by asking at each depth in turn whether a move wins
/// or loses within it. So the first win that is found is a quickest one.
Solution solve_for_winner(const Game& game, const Problem& problem,
                          std::shared_ptr<const EndgameTable> endgames = nullptr);

}  // namespace mancala::engine
