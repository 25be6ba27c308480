#pragma once

#include <mancala/game/game.hpp>
#include <mancala/game/lesson.hpp>

namespace mancala {

/// The game at the moment when the learner is to choose. Throws `InputError`.
Game set_up(const Variant& variant, const Exercise& exercise);

/// Whose pit the learner chooses in a game that `set_up` returned.
Side learner(const Game& game);

/// The move that is played when the learner chooses `pit`.
Move move_for(const Game& game, const Exercise& exercise, int pit);

/// The same for any choice.
Move move_for(const Game& game, const Exercise& exercise, Move choice);

/// Whether the game's last move, made by `side`, reached the goal.
bool reached(const Goal& goal, const Game& game, Side side);

}  // namespace mancala
