#include <algorithm>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/summary.hpp>

namespace mancala {
namespace {

bool can_capture(const Game& game, Side side) {
  return std::ranges::any_of(game.legal_moves(), [&](Move move) {
    return !summarise(game.preview(move), side).captured.empty();
  });
}

}  // namespace

Game set_up(const Variant& variant, const Exercise& exercise) {
  Game game(variant,
            exercise.position.empty() ? variant.start() : variant.position(exercise.position));
  game.play(exercise.moves);
  return game;
}

Side learner(const Game& game) {
  return game.position().board().mover();
}

Move move_for(const Game& game, const Exercise& exercise, int pit) {
  if (game.position().turn() != Turn::both) {
    return {learner(game), pit};
  }
  const auto north = pit_of(exercise.other_hand.empty() ? ' ' : exercise.other_hand.front());
  if (!north) {
    throw InputError("the exercise opens together, so it needs North's pit in `other_hand`");
  }
  return Move::together(pit, north->pit());
}

bool reached(const Goal& goal, const Game& game, Side side) {
  const Summary move = summarise(game.events_of(game.moves().size()), side);
  const bool landed = move.landing && move.landing->pit == pit_of(goal.lands_in);
  const bool safe = game.position().turn() != turn_of(side) && !can_capture(game, other(side));
  return (goal.lands_in == 0 || landed) && (!goal.earns_move || move.earned_move) &&
         move.seeds_captured() >= goal.captures && (!goal.is_refused || move.refused) &&
         std::ssize(move.lifted) >= goal.laps && (!goal.is_safe || safe) &&
         (!goal.wins || game.winner() == win_for(side));
}

}  // namespace mancala
