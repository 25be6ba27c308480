#include "proof/winner.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "resources/parallel.hpp"
#include "search/alpha_beta.hpp"

namespace mancala::engine {

namespace {

class WinnerSearch {
 public:
  WinnerSearch(const Game& game, const Problem& problem,
               std::shared_ptr<const EndgameTable> endgames)
      : game_(&game),
        problem_(&problem),
        knowledge_{problem.evaluation, std::move(endgames), true, true},
        budget_({.nodes = problem.nodes, .time = problem.time}, problem.stop),
        table_(table_bytes()) {
    game.variant().detail_referee().expand(game.position().board(), children_);
    results_.assign(children_.count, {-1, 1});
  }

  Solution solve() {
    for (int depth = 1; depth <= AlphaBeta::max_depth && is_open() && !budget_.spend(0); ++depth) {
      deepen(depth);
      if (!within_ && best().is_exact() && best().lower != 0) {
        within_ = depth;
      }
      if (problem_->on_progress) {
        problem_->on_progress(solution());
      }
    }
    return solution();
  }

 private:
  [[nodiscard]] std::size_t table_bytes() const {
    const Board board = game_->position().board();
    const double useful = 4096 * std::pow(2.0, std::min(board.total_seeds(), 2 * board.pits()));
    const double fillable =
        problem_->time ? 3e4 * static_cast<double>(problem_->time->count()) : 1e9;
    return std::min(
        problem_->memory,
        static_cast<std::size_t>(std::min(
            {useful, fillable, 8 * static_cast<double>(problem_->nodes.value_or(125'000'000))})));
  }

  /// For the mover.
  [[nodiscard]] Bounds best() const {
    return {std::ranges::max(results_, {}, &Bounds::lower).lower,
            std::ranges::max(results_, {}, &Bounds::upper).upper};
  }

  [[nodiscard]] bool is_open() const {
    return problem_->all_moves ? !std::ranges::all_of(results_, &Bounds::is_exact)
                               : !best().is_exact();
  }

  /// Threads take the moves in order, so the first that wins is always found.
  void deepen(int depth) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> won = false;
    in_parallel(depth > 4 ? useful_threads(problem_->threads) : 1, [&](int /*thread*/) {
      AlphaBeta search(*game_, knowledge_, table_, budget_);
      while (!search.stopped() && (problem_->all_moves || !won)) {
        const std::size_t index = next++;
        if (index >= results_.size()) {
          break;
        }
        if (ask(search, index, depth)) {
          won = true;
        }
      }
      search.settle_up();
    });
  }

  /// Narrows one move's bounds, and returns whether it wins.
  bool ask(AlphaBeta& search, std::size_t index, int depth) {
    Bounds& known = results_[index];
    const auto look = [&](int alpha) {
      const Score score =
          search.after(children_[index].board, children_[index].end,
                       game_->position().board().mover(), depth - 1, {alpha, alpha + 1});
      return search.stopped() ? Score() : score;
    };
    if (known.upper == 1 && !known.is_exact()) {
      const Score score = look(Score::win_bonus);
      known =
          score.value > Score::win_bonus ? Bounds{1, 1} : Bounds{known.lower, score.proved ? 0 : 1};
    }
    if (known.lower == -1 && !known.is_exact()) {
      const Score score = look(-Score::win_bonus - 1);
      known = score.value < -Score::win_bonus ? Bounds{-1, -1}
                                              : Bounds{score.proved ? 0 : -1, known.upper};
    }
    return known.lower == 1;
  }

  [[nodiscard]] Solution solution() const {
    const auto for_south = [&](Bounds bounds) {
      return game_->position().turn() == Turn::south ? bounds : -bounds;
    };
    Solution solution{for_south(best()), {}, {}, budget_.nodes(), budget_.seconds(), within_};
    for (std::size_t index = 0; index < results_.size(); ++index) {
      if (!solution.best && results_[index].lower == best().lower &&
          (best().lower > -1 || best().is_exact())) {
        solution.best = children_[index].move;
      }
      if (problem_->all_moves) {
        solution.moves.push_back({children_[index].move, for_south(results_[index])});
      }
    }
    return solution;
  }

  const Game* game_;
  const Problem* problem_;
  Knowledge knowledge_;
  Budget budget_;
  SearchTable table_;
  detail::Children children_;
  std::vector<Bounds> results_;  ///< For the mover, of each child.
  std::optional<int> within_;
};

}  // namespace

Solution solve_for_winner(const Game& game, const Problem& problem,
                          std::shared_ptr<const EndgameTable> endgames) {
  if (game.is_over()) {
    const int result = std::clamp(south_value_of(game), -1, 1);
    return {{result, result}};
  }
  return game.position().turn() == Turn::both
             ? Solution{{-1, 1}}
             : WinnerSearch(game, problem, std::move(endgames)).solve();
}

}  // namespace mancala::engine
