#include "search/search.hpp"

#include <algorithm>

#include "resources/parallel.hpp"
#include "search/together_search.hpp"

namespace mancala::engine {
namespace {

/// One thread's view of the root.
class Deepener {
 public:
  Deepener(const Game& game, const Request& request, AlphaBeta& search)
      : game_(&game), request_(&request), search_(&search) {
    if (game.position().turn() != Turn::both) {
      for (const Move move : request.only.empty() ? game.legal_moves() : request.only) {
        moves_.push_back({move});
      }
    }
  }

  /// Searches to `depth`, and returns whether going deeper could tell more.
  bool deepen(int depth) {
    if (game_->position().turn() != Turn::both) {
      search_moves(depth);
      analysis_.lines.clear();
      for (const auto& [move, score] : moves_) {
        analysis_.lines.push_back({move, score.published()});
      }
    } else if (auto lines = search_together(*game_, *search_, depth); !lines.empty()) {
      analysis_.lines = std::move(lines);
    }
    if (search_->stopped()) {
      return false;
    }
    analysis_.depth = depth;
    search_->settle_up();
    // A named win has no margin to improve on, and the first to be found is the quickest.
    const bool named = game_->variant().traits().names_winner;
    const auto is_settled = [&](const Line& line) {
      return line.value.proved || (named && line.value.forced);
    };
    const bool won = named && !request_->all_moves && analysis_.lines.front().value.forced;
    return !search_->stopped() && !won && !std::ranges::all_of(analysis_.lines, is_settled);
  }

  [[nodiscard]] int depth() const { return analysis_.depth; }

  [[nodiscard]] Analysis report(const Budget& budget) const {
    Analysis analysis = analysis_;
    analysis.nodes = budget.nodes();
    analysis.seconds = budget.seconds();
    const bool together = game_->position().turn() == Turn::both;
    for (Line& line :
         std::span(analysis.lines).first(request_->all_moves ? analysis.lines.size() : 1)) {
      line.moves = expected_play(together ? line.moves.front() : line.move,
                                 line.value.proved ? AlphaBeta::max_depth : analysis_.depth);
    }
    return analysis;
  }

 private:
  struct ScoredMove {
    Move move;
    Score score{};
  };

  void search_moves(int depth) {
    const Board root = game_->position().board();
    std::vector<ScoredMove> lines = moves_;
    int best = -Score::infinite;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      Board child = root;
      const std::optional<Winner> end =
          game_->variant().detail_referee().play(child, lines[i].move, nullptr);
      const auto look = [&](AlphaBeta::Window window) {
        return search_->after(child, end, root.mover(), depth - 1, window);
      };
      const bool exact = i == 0 || request_->all_moves;
      Score score = exact ? look({}) : look({best, best + 1});
      if (!exact && score.value > best) {
        score = look({.alpha = best});
      }
      if (search_->stopped()) {
        // A move that has beaten the old best at the new depth is worth keeping.
        if (request_->all_moves || i == 0) {
          return;
        }
        lines.front().score.proved = false;
        moves_ = std::move(lines);
        return;
      }
      lines[i].score = score;
      if (score.value > best) {
        best = score.value;
        std::ranges::rotate(std::span(lines).first(i + 1),
                            std::span(lines).begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
    std::ranges::stable_sort(lines, std::greater(),
                             [](const ScoredMove& line) { return line.score.value; });
    moves_ = std::move(lines);
  }

  /// Follows the table's best moves for as long as they are known and legal.
  [[nodiscard]] std::vector<Move> expected_play(Move first, int length) const {
    const detail::Referee& referee = game_->variant().detail_referee();
    std::vector<Move> moves{first};
    std::vector<Board> seen;
    Board board = game_->position().board();
    while (!referee.play(board, moves.back(), nullptr) && !board.both_choose() &&
           std::ssize(moves) < length && !repeats(board, seen)) {
      const auto move = search_->best_move(board);
      if (!move) {
        break;
      }
      moves.push_back(*move);
      seen.push_back(board);
    }
    return moves;
  }

  [[nodiscard]] bool repeats(const Board& board, const std::vector<Board>& seen) const {
    return search_->has_seen(board) || std::ranges::find(seen, board) != seen.end();
  }

  const Game* game_;
  const Request* request_;
  AlphaBeta* search_;
  std::vector<ScoredMove> moves_;
  Analysis analysis_;
};

}  // namespace

Analysis Search::analyse(const Game& game, const Request& request) {
  Analysis result;
  if (game.is_over()) {
    return result;
  }
  table_.begin_search();
  Budget budget(request.limits, request.stop);
  const int last =
      std::clamp(request.limits.depth.value_or(AlphaBeta::max_depth), 1, AlphaBeta::max_depth);
  // The other threads search the same tree, some a move deeper, and help by filling the table.
  in_parallel(useful_threads(request.threads), [&](int thread) {
    AlphaBeta search(game, knowledge_, table_, budget);
    Deepener root(game, request, search);
    bool more = true;
    for (int depth = 1; more && depth <= last; ++depth) {
      const int target = std::min(last, depth + thread % 2);
      more = root.deepen(target);
      if (thread == 0 && request.on_depth && root.depth() == target) {
        request.on_depth(root.report(budget));
      }
    }
    search.settle_up();
    if (thread == 0) {
      budget.end();
      result = root.report(budget);
    }
  });
  return result;
}

}  // namespace mancala::engine
