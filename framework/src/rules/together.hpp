#pragma once

#include <mancala/detail/observers.hpp>
#include <mancala/detail/rulebook.hpp>

namespace mancala::detail {

/// Sows a move that both players make at once, and gives the turn to whoever is next.
void sow_together(const Rulebook<PolicySet>& rules, Board& board, Move move, Recorder& recorder);

}  // namespace mancala::detail
