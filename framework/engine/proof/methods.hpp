#pragma once

#include "proof/ledger.hpp"
#include "resources/hash_size.hpp"

namespace mancala::engine {

/// What a method of proof has to work with.
struct Workshop {
  const Game* game;
  const Problem* problem;
  Budget* budget;
  Ledger* ledger;
  const EndgameTable* endgames = nullptr;

  /// The size of a hash table, for a proof that has that many positions worth keeping.
  [[nodiscard]] std::size_t hash_bytes(double positions) const {
    // A build that was given up has touched more memory than its values.
    const std::size_t table = endgames != nullptr ? endgames->memory().as<const char>().size() : 0;
    return engine::hash_bytes(budget->limits(),
                              problem->memory - std::min(table, problem->memory / 2), positions);
  }
};

/// How hard a position is likely to be, as the number of boards with no more seeds.
inline double difficulty(const Board& board) {
  return static_cast<double>(
      Numbering(board.pits()).count_up_to(std::min(board.seeds_in_play(), Numbering::most_seeds)));
}

// Each answers the ledger's questions until none is open, or the budget is spent.

/// With a `Prover`, which follows every line to its end.
void prove_to_the_end(const Workshop& shop, Ledger::Aim aim);
/// With a `Seeker`, one move deeper each time.
void prove_by_deepening(const Workshop& shop, Ledger::Aim aim);

}  // namespace mancala::engine
