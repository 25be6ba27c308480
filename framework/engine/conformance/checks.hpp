#pragma once

#include <mancala/game/game.hpp>

#include "resources/random.hpp"

namespace mancala::engine {

// The parts of `check_conformance`. Each throws `ConformanceError`.

/// Everything that must hold of one legal move.
void check_move(const Game& game, Move move, Random& random);

/// Compares the solver, and the endgame table if there can be one, with brute force on small
/// boards.
void check_proofs(const Variant& variant, int positions);

/// Nothing if the game cannot be played so, as when an uneven set-up does not fit.
std::optional<Variant> variant_with(const Variant& usual, const std::string& options);

}  // namespace mancala::engine
