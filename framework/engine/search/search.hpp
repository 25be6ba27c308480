#pragma once

#include <functional>
#include <vector>

#include "search/alpha_beta.hpp"

namespace mancala::engine {

struct Request {
  Limits limits{};
  bool all_moves = false;  ///< Otherwise only the best line has an exact score and its moves.
  int threads = 1;
  std::stop_token stop{};
  std::function<void(const Analysis&)> on_depth{};  ///< Called on the caller's thread.
  std::vector<Move> only{};  ///< If any are given, the other legal moves are not searched.
};

/// Iterative deepening for any variant. What it learns helps with later positions of that variant.
/// On one thread and with no time limit, the same calls give the same results.
class Search {
 public:
  static constexpr std::size_t usual_table_bytes = 16 * megabyte;

  explicit Search(Knowledge knowledge, std::size_t table_bytes = usual_table_bytes)
      : knowledge_(std::move(knowledge)), table_(table_bytes) {}

  void use(Knowledge knowledge) { knowledge_ = std::move(knowledge); }

  /// Whatever the limits, it looks at least one move ahead. It ends early when all is proved.
  Analysis analyse(const Game& game, const Request& request);

 private:
  Knowledge knowledge_;
  SearchTable table_;
};

}  // namespace mancala::engine
