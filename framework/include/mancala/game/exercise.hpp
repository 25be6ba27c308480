#pragma once

#include <mancala/game/game.hpp>
#include <mancala/game/lesson.hpp>

namespace mancala {

/// The game at the moment when the learner is to choose. Throws `InputError`.
Game set_up(const Variant& variant, const Exercise& exercise);

/// Whose pit the learner chooses in a game that `set_up` returned.
Side learner(const Game& game);

/// The move that is played when the learner makes that choice.
Move move_for(const Game& game, const Exercise& exercise, Pick choice);

/// Whether the game's last move, made by `side`, reached the goal.
bool reached(const Goal& goal, const Game& game, Side side);

/// The events of the largest capture that `side` could make, if the move were theirs; empty if
/// none.
Events threat_by(const Game& game, Side side);

/// The most seeds that `side` could capture with one move, if the move were theirs.
int greatest_capture(const Game& game, Side side);

/// The pit in which the goal wants the last seed, if it names one.
std::optional<Spot> target_of(const Goal& goal, const Board& board);

/// Throws `InputError` unless it has exercises, and each answer reaches its goal.
void check_lesson(const Variant& variant, const Lesson& lesson);

/// The game's own lessons or, if it has none, one that is made from its rules. They begin with the
/// game's goal, and a move that is shown.
std::vector<Lesson> lessons_of(const Definition& game);

}  // namespace mancala
