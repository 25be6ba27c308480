#pragma once

#include <algorithm>

#include <mancala/game/game.hpp>

namespace mancala::engine {

// What a game's value is. Where the larger store wins, it is the final margin. Where the rules name
// the winner, a win is worth every seed, and until then the score's margin stands in for it.

/// The mover's score less the opponent's.
inline int lead_of(const Traits& traits, const Board& board) {
  return traits.scores_seeds_owned() ? 2 * board.seeds_owned() - board.total_seeds() : board.lead();
}

inline int worth_of_a_named_win(const Board& board) {
  return std::max(1, board.total_seeds());
}

/// South's value as the game stands.
inline int south_value_of(const Game& game) {
  const Traits& traits = game.variant().traits();
  const Board board = game.position().board().seen_by(Side::south);
  if (!traits.names_winner || !game.is_over()) {
    return lead_of(traits, board);
  }
  const int sign = game.winner() == Winner::south ? 1 : -1;
  return game.winner() == Winner::draw ? 0 : sign * worth_of_a_named_win(board);
}

/// Whether the seeds in play are all that can still change the lead. A swap can do more.
inline bool lead_is_bounded(const Traits& traits, const Board& board) {
  return !traits.names_winner && !traits.stores_shrink && board.turn_mark() == 0;
}

}  // namespace mancala::engine
