#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <mancala/game/game.hpp>

#include "evaluation/evaluation.hpp"
#include "proof/proof_table.hpp"
#include "resources/budget.hpp"
#include "tables/table_cache.hpp"

namespace mancala::engine {

struct Problem {
  bool all_moves = false;
  std::optional<Milliseconds> time{};    ///< As in `SolveOptions`.
  std::size_t memory = 1024 * megabyte;  ///< For the hash table and the endgame table together.
  int threads = 1;
  Evaluation evaluation{};             ///< Orders the moves, and cannot change the result.
  const TableCache* tables = nullptr;  ///< Null for no endgame table.
  std::stop_token stop{};
  std::function<void(double fraction)> on_table_progress{};
  std::function<void(const Solution&)> on_progress{};
  /// If it is set, only the winner is proved, and how soon, with `table_at_hand` and no other.
  std::optional<std::uint64_t> nodes_for_the_winner{};
  std::shared_ptr<const EndgameTable> table_at_hand{};
};

/// Proves what it can within the limits. Where both choose at once that is next to nothing.
Solution prove(const Game& game, const Problem& problem);

}  // namespace mancala::engine
