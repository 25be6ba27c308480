#include "proof/ledger.hpp"

#include "evaluation/standing.hpp"
#include "tables/guarantees.hpp"

namespace mancala::engine {

Ledger::Ledger(const Game& game, const Problem& problem, const Budget& budget)
    : mover_(game.position().board().mover()),
      problem_(&problem),
      budget_(&budget),
      counts_wins_(game.variant().traits().names_winner || problem.nodes_for_the_winner) {
  Game next = game;
  for (const Move move : game.legal_moves()) {
    next.play(move);
    const Board board = next.position().board().seen_by(mover_);
    Bounds value{-std::max(1, board.total_seeds()), std::max(1, board.total_seeds())};
    if (next.is_over()) {
      value.lower = value.upper =
          mover_ == Side::south ? south_value_of(next) : -south_value_of(next);
    } else if (lead_is_bounded(game.variant().traits(), board)) {
      value = {board.lead() - board.seeds_in_play(), board.lead() + board.seeds_in_play()};
    }
    entries_.push_back({move, counts_wins_ ? signs_of(value) : value});
    next.undo();
  }
  narrow(entries_.front(), known_);
}

Bounds Ledger::best_of_moves() const {
  Bounds best = entries_.front().value;
  for (const Entry& each : entries_) {
    best = {std::max(best.lower, each.value.lower), std::max(best.upper, each.value.upper)};
  }
  return best;
}

Bounds Ledger::value() const {
  const Bounds moves = best_of_moves();
  return {std::max(moves.lower, known_.lower), std::min(moves.upper, known_.upper)};
}

/// Unless every value is wanted, a move need only be shown to be no better than another.
Bounds Ledger::doubt(const Entry& entry, Aim aim) const {
  const int upper = std::min(entry.value.upper, known_.upper);
  const int lower =
      problem_->all_moves ? entry.value.lower : std::max(best_of_moves().lower, known_.lower - 1);
  const Bounds open{std::min(lower, upper), upper};
  return aim == Aim::winner ? signs_of(open) : open;
}

bool Ledger::caps(const Entry& entry, Aim aim) const {
  const Bounds whole = aim == Aim::winner ? signs_of(value()) : value();
  return problem_->all_moves || (!whole.is_exact() && doubt(entry, aim).upper == whole.upper);
}

bool Ledger::is_done(Aim aim) const {
  return std::ranges::all_of(entries_,
                             [&](const Entry& each) { return doubt(each, aim).is_exact(); });
}

void Ledger::consult(const EndgameTable& table, Game game) {
  known_ = proved_margin(table, game).value_or(known_);
  known_ = counts_wins_ ? signs_of(known_) : known_;
  for (Entry& each : entries_) {
    game.play(each.move);
    const Bounds proved = proved_margin(table, game).value_or(Bounds{-max_seeds, max_seeds});
    narrow(each, game.position().board().mover() == mover_ ? proved : -proved);
    game.undo();
  }
}

void Ledger::narrow(Entry& entry, Bounds proved, int depth) {
  const int before = best_of_moves().lower;
  proved.upper = std::min(proved.upper, known_.upper);
  proved = counts_wins_ ? signs_of(proved) : proved;
  entry.value = {std::max(entry.value.lower, proved.lower),
                 std::min(entry.value.upper, proved.upper)};
  const Bounds best = best_of_moves();
  found_move_ = found_move_ || best.lower > (counts_wins_ ? -1 : before);
  if (counts_wins_ && !within_ && best.is_exact() && best.lower != 0) {
    within_ = depth;
  }
}

Solution Ledger::solution() const {
  const auto for_south = [&](Bounds bounds) { return mover_ == Side::south ? bounds : -bounds; };
  Solution solution{for_south(value()), {}, {}, budget_->nodes(), budget_->seconds(), within_};
  if (!counts_wins_ && value().is_exact()) {
    solution.south_margin = solution.south_bounds.lower;
  }
  if ((found_move_ || value().is_exact()) && best_of_moves().lower == value().lower) {
    solution.best =
        std::ranges::max(entries_, {}, [](const Entry& each) { return each.value.lower; }).move;
  }
  for (const Entry& each : problem_->all_moves ? entries_ : std::vector<Entry>()) {
    solution.moves.push_back({each.move, for_south(each.value)});
  }
  return solution;
}

void Ledger::report() const {
  if (problem_->on_progress) {
    problem_->on_progress(solution());
  }
}

}  // namespace mancala::engine
