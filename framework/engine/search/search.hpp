#pragma once

#include <functional>
#include <vector>

#include "search/alpha_beta.hpp"

namespace mancala::engine {

/// One choice of a pit and what should follow it.
struct ScoredLine {
  Move move;
  Score score{};              ///< For the chooser. When both choose, against the other's best mix.
  std::vector<Move> moves{};  ///< The expected play, this choice included.
  double share = 0;           ///< When both choose, how often the best mix makes this choice.
};

struct Findings {
  /// Best first; when both choose, South's pits and then North's. Empty if the game is over.
  std::vector<ScoredLine> lines{};
  int depth = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// The first of the lines of `side`, who must have a move.
  [[nodiscard]] const ScoredLine& best(Side side) const;
};

struct Request {
  Limits limits{};
  bool all_moves = false;  ///< Otherwise only the best line has an exact score and its moves.
  int threads = 1;
  std::stop_token stop{};
  std::function<void(const Findings&)> on_depth{};  ///< Called on the caller's thread.
  std::vector<Move> only{};  ///< If any are given, the other legal moves are not searched.
};

/// Iterative deepening for any variant. What it learns helps with later positions of that variant.
/// On one thread and with no time limit, the same calls give the same results.
class Search {
 public:
  static constexpr std::size_t usual_table_bytes = 16 * megabyte;

  explicit Search(Knowledge knowledge, std::size_t table_bytes = usual_table_bytes)
      : knowledge_(std::move(knowledge)), table_(table_bytes) {}

  void use(std::shared_ptr<const EndgameTable> endgames) {
    knowledge_.endgames = std::move(endgames);
  }

  /// Whatever the limits, it looks at least one move ahead. It ends early when all is proved.
  Findings analyse(const Game& game, const Request& request);

 private:
  Knowledge knowledge_;
  SearchTable table_;
};

}  // namespace mancala::engine
