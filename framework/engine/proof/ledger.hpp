#pragma once

#include <algorithm>
#include <vector>

#include "evaluation/standing.hpp"
#include "proof/solver.hpp"
#include "tables/guarantees.hpp"

namespace mancala::engine {

/// The moves of one position, with bounds on the final margin of the player who makes them.
class Ledger {
 public:
  struct Entry {
    Move move;
    Bounds margin;
  };

  Ledger(const Game& game, const Problem& problem, const Budget& budget)
      : mover_(game.position().board().mover()), problem_(&problem), budget_(&budget) {
    Game next = game;
    for (const Move move : game.legal_moves()) {
      next.play(move);
      const Board board = next.position().board().seen_by(mover_);
      const int open = next.is_over() ? 0 : board.seeds_in_play();
      entries_.push_back({move, next.is_over() || lead_is_bounded(game.variant().traits(), board)
                                    ? Bounds{board.lead() - open, board.lead() + open}
                                    : Bounds{-board.total_seeds(), board.total_seeds()}});
      next.undo();
    }
  }

  [[nodiscard]] std::vector<Entry>& entries() { return entries_; }
  [[nodiscard]] Entry& entry(Move move) { return *std::ranges::find(entries_, move, &Entry::move); }

  /// Takes in what a table of guarantees proves, of the position and of each move.
  void consult(const EndgameTable& table, Game game) {
    known_ = proved_margin(table, game).value_or(known_);
    for (Entry& each : entries_) {
      game.play(each.move);
      if (const auto proved = proved_margin(table, game)) {
        narrow(each, game.position().board().mover() == mover_ ? *proved : -*proved);
      }
      game.undo();
    }
  }

  /// Whether the margin is known, and a move that reaches it.
  [[nodiscard]] bool is_settled() const {
    return margin().is_exact() && margin_of_moves().lower == margin().lower;
  }

  [[nodiscard]] Bounds margin() const {
    const Bounds moves = margin_of_moves();
    return {std::max(moves.lower, known_.lower), std::min(moves.upper, known_.upper)};
  }

  [[nodiscard]] Bounds margin_of_moves() const {
    Bounds best = entries_.front().margin;
    for (const Entry& each : entries_) {
      best = {std::max(best.lower, each.margin.lower), std::max(best.upper, each.margin.upper)};
    }
    return best;
  }

  void narrow(Entry& entry, Bounds proved) {
    const int before = margin_of_moves().lower;
    entry.margin = {std::max(entry.margin.lower, proved.lower),
                    std::min(entry.margin.upper, proved.upper)};
    found_move_ = found_move_ || margin_of_moves().lower > before;
    if (problem_->on_progress) {
      problem_->on_progress(solution());
    }
  }

  [[nodiscard]] Solution solution() const {
    const auto for_south = [&](Bounds bounds) { return mover_ == Side::south ? bounds : -bounds; };
    Solution solution{for_south(margin()), {}, {}, budget_->nodes(), budget_->seconds()};
    if ((found_move_ || margin().is_exact()) && margin_of_moves().lower == margin().lower) {
      solution.best =
          std::ranges::max(entries_, {}, [](const Entry& each) { return each.margin.lower; }).move;
    }
    for (const Entry& each : problem_->all_moves ? entries_ : std::vector<Entry>()) {
      solution.moves.push_back({each.move, for_south(each.margin)});
    }

    return solution;
  }

 private:
  Side mover_;
  const Problem* problem_;
  const Budget* budget_;
  std::vector<Entry> entries_;
  Bounds known_{-max_seeds, max_seeds};  ///< Of the position, whichever move it takes.
  bool found_move_ = false;
};

}  // namespace mancala::engine
