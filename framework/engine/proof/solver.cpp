#include "proof/solver.hpp"

#include <algorithm>
#include <cmath>

#include "proof/prover.hpp"
#include "proof/winner.hpp"
#include "resources/parallel.hpp"
#include "search/search.hpp"

namespace mancala::engine {
namespace {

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

  [[nodiscard]] Bounds margin() const {
    Bounds best = entries_.front().margin;
    for (const Entry& each : entries_) {
      best = {std::max(best.lower, each.margin.lower), std::max(best.upper, each.margin.upper)};
    }
    return best;
  }

  void narrow(Entry& entry, Bounds proved) {
    const int before = margin().lower;
    entry.margin = {std::max(entry.margin.lower, proved.lower),
                    std::min(entry.margin.upper, proved.upper)};
    found_move_ = found_move_ || margin().lower > before;
    if (problem_->on_progress) {
      problem_->on_progress(solution());
    }
  }

  [[nodiscard]] Solution solution() const {
    const auto for_south = [&](Bounds bounds) { return mover_ == Side::south ? bounds : -bounds; };
    Solution solution{for_south(margin()), {}, {}, budget_->nodes(), budget_->seconds()};
    if (found_move_ || margin().is_exact()) {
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
  bool found_move_ = false;
};

/// How hard a position is likely to be, as the number of boards with no more seeds. A proof visits
/// about this to the power 0.6, which is what sizes the tables.
double difficulty(const Board& board) {
  const int seeds = std::min(board.seeds_in_play(), Numbering::most_seeds);
  return static_cast<double>(Numbering(board.pits()).count_up_to(seeds));
}

/// Builds no more of a table than is likely to repay the time, nor for more than a third of
/// the time allowed, but uses what is cached.
std::shared_ptr<const EndgameTable> endgames_for(const Game& game, const Problem& problem,
                                                 Budget& budget) {
  const Board board = game.position().board();
  if (problem.tables == nullptr || !board.closed().empty()) {
    return nullptr;
  }
  const Numbering numbering(board.pits());
  const double worthwhile =
      std::min(std::pow(difficulty(board), 0.62), static_cast<double>(problem.memory) / 4);
  std::stop_source give_up;
  return problem.tables->obtain(
      game.variant(),
      {.seeds = numbering.seeds_within(static_cast<std::uint64_t>(worthwhile)),
       .threads = problem.threads,
       .stop = give_up.get_token(),
       .on_progress =
           [&](double fraction) {
             if (budget.spend(0) ||
                 (problem.time &&
                  budget.seconds() * 3000 > static_cast<double>(problem.time->count()))) {
               give_up.request_stop();
             }
             if (problem.on_table_progress) {
               problem.on_table_progress(fraction);
             }
           }},
      std::min<std::uint64_t>(problem.memory / 2, static_cast<std::uint64_t>(worthwhile * 256)));
}

/// Closes the bounds with yes-or-no questions, starting from what a short search expects.
class Interrogator {
 public:
  Interrogator(const Game& game, const Problem& problem, Budget& budget)
      : game_(&game),
        problem_(&problem),
        ledger_(game, problem, budget),
        expected_(look_ahead()),
        endgames_(is_easy() ? nullptr : endgames_for(game, problem, budget)),
        shared_{&game.variant().detail_referee(),
                problem.evaluation.suited_to(game.variant(), game.position().board()),
                endgames_.get(),
                ProofTable(table_bytes()),
                &budget,
                useful_threads(problem.threads)} {
    for (int thread = 0; thread < shared_.threads; ++thread) {
      provers_.push_back(std::make_unique<Prover>(shared_, game.position().board()));
    }
  }

  Solution solve() {
    for (const ScoredLine& line : expected_.lines) {
      Ledger::Entry& entry = ledger_.entry(line.move);
      // Unless every value is wanted, a later move need only be shown to be no better.
      const bool exact = problem_->all_moves || &line == &expected_.lines.front();
      int target = exact ? static_cast<int>(std::lround(line.score.seeds())) : -max_seeds;
      const auto floor = [&] { return exact ? entry.margin.lower : ledger_.margin().lower; };
      while (entry.margin.upper > floor()) {
        target = std::clamp(target, floor() + 1, entry.margin.upper);
        if (shared_.budget->spend(0) || !ask(entry, target)) {
          return ledger_.solution();
        }
      }
    }
    return ledger_.solution();
  }

 private:
  [[nodiscard]] std::size_t table_bytes() const {
    const std::size_t spare = problem_->memory - (endgames_ ? endgames_->values().size() : 0);
    const double useful = 64 * std::pow(difficulty(game_->position().board()), 0.57);
    const double fillable = problem_->time ? 3e4 * useful_threads(problem_->threads) *
                                                 static_cast<double>(problem_->time->count())
                                           : useful;
    return static_cast<std::size_t>(std::min({static_cast<double>(spare), useful, fillable}));
  }

  /// Whether the short search has already seen every line to its end.
  [[nodiscard]] bool is_easy() const {
    return std::ranges::all_of(expected_.lines,
                               [](const ScoredLine& line) { return line.score.proved; });
  }

  [[nodiscard]] Findings look_ahead() const {
    const double nodes = std::min(2e7, std::sqrt(difficulty(game_->position().board())));
    Search search({problem_->evaluation},
                  std::min(problem_->memory / 4, static_cast<std::size_t>(4 * nodes)));
    const auto time = problem_->time ? std::optional(*problem_->time / 10) : std::nullopt;
    return search.analyse(*game_,
                          {.limits = {.nodes = static_cast<std::uint64_t>(nodes), .time = time},
                           .all_moves = true,
                           .stop = problem_->stop});
  }

  /// Finds out whether the move reaches a final margin of `target`. Returns false if stopped.
  bool ask(Ledger::Entry& entry, int target) {
    Board child = game_->position().board();
    const Side mover = child.mover();
    shared_.referee->play(child, entry.move, nullptr);
    const int sign = child.mover() == mover ? 1 : -1;
    std::optional<int> answer;
    shared_.answered = false;
    in_parallel(shared_.threads, [&](int thread) {
      const auto gain = provers_[static_cast<std::size_t>(thread)]->test(
          child, (sign > 0 ? target : 1 - target) - child.lead());
      if (gain && !shared_.answered.exchange(true)) {
        answer = sign * (child.lead() + *gain);
      }
    });
    if (answer) {
      ledger_.narrow(entry,
                     *answer >= target ? Bounds{*answer, max_seeds} : Bounds{-max_seeds, *answer});
    }
    return answer.has_value();
  }

  const Game* game_;
  const Problem* problem_;
  Ledger ledger_;
  Findings expected_;
  std::shared_ptr<const EndgameTable> endgames_;
  Prover::Shared shared_;
  std::vector<std::unique_ptr<Prover>> provers_;
};

/// Where the stores or the history affect play, a strict search goes deeper until nothing is a
/// guess.
Solution solve_by_search(const Game& game, const Problem& problem, Budget& budget) {
  Ledger ledger(game, problem, budget);
  std::stop_source done;
  const std::stop_callback pass_on(problem.stop, [&] { done.request_stop(); });
  const auto note = [&](const Findings& analysis) {
    budget.spend(analysis.nodes - budget.nodes());
    for (const ScoredLine& line : analysis.lines) {
      const auto margin = static_cast<int>(line.score.seeds());
      Bounds proved{-max_seeds, max_seeds};
      if (line.score.proved) {
        proved = {margin, margin};
      } else if (line.score.is_decided()) {
        proved = margin > 0 ? Bounds{1, max_seeds} : Bounds{-max_seeds, -1};
      }
      ledger.narrow(ledger.entry(line.move), proved);
    }
    if (!problem.all_moves && ledger.margin().is_exact()) {
      done.request_stop();
    }
  };
  Search search({.evaluation = problem.evaluation, .strict = true},
                std::min(problem.memory, static_cast<std::size_t>(std::min(
                                             1e9, 64 * difficulty(game.position().board())))));
  note(search.analyse(game,
                      {{.time = problem.time}, true, problem.threads, done.get_token(), note}));
  return ledger.solution();
}

}  // namespace

Solution prove(const Game& game, const Problem& problem) {
  if (game.variant().traits().names_winner) {
    return solve_for_winner(game, problem);
  }
  if (game.is_over()) {
    const int margin = game.position().board().seen_by(Side::south).lead();
    return {{margin, margin}};
  }
  if (const Board board = game.position().board(); board.both_choose()) {
    return {{board.lead() - board.seeds_in_play(), board.lead() + board.seeds_in_play()}};
  }
  Budget budget({.time = problem.time}, problem.stop);
  return pits_decide(game.variant().traits()) ? Interrogator(game, problem, budget).solve()
                                              : solve_by_search(game, problem, budget);
}

}  // namespace mancala::engine
