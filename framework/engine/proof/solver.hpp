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

/// What has been proved. Bounds are on South's final store less North's, under best play. Where the
/// rules name the winner they are on 1 for South's win, 0 for a draw and -1 for North's.
struct Solution {
  struct MoveBounds {
    Move move;
    Bounds south_margin;
  };

  Bounds south_margin{};
  /// A move that reaches the mover's proved bound, once that is better than the least possible.
  std::optional<Move> best{};
  std::vector<MoveBounds> moves{};  ///< If they were asked for.
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<int> within{};  ///< How many moves a named win takes at most.

  [[nodiscard]] std::optional<Winner> winner() const;
};

struct Problem {
  bool all_moves = false;
  std::optional<Milliseconds> time{};
  std::size_t memory = 1024 * megabyte;  ///< For the hash table and the endgame table together.
  int threads = 1;
  Evaluation evaluation{};             ///< Orders the moves, and cannot change the result.
  const TableCache* tables = nullptr;  ///< Null for no endgame table.
  std::stop_token stop{};
  std::function<void(double fraction)> on_table_progress{};
  std::function<void(const Solution&)> on_progress{};
};

/// Proves what it can within the limits. Where both choose at once that is next to nothing.
Solution solve(const Game& game, const Problem& problem);

}  // namespace mancala::engine
