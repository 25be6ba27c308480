#include "proof/solver.hpp"

#include <algorithm>
#include <cmath>

#include "proof/ledger.hpp"
#include "proof/prover.hpp"
#include "proof/winner.hpp"
#include "resources/parallel.hpp"
#include "search/search.hpp"

namespace mancala::engine {
namespace {

/// How hard a position is likely to be, as the number of boards with no more seeds. A proof visits
/// about this to the power 0.6, which is what sizes the tables.
double difficulty(const Board& board) {
  const int seeds = std::min(board.seeds_in_play(), Numbering::most_seeds);
  return static_cast<double>(Numbering(board.pits()).count_up_to(seeds));
}

/// Where positions repeat, a search proves little that a table does not hold, or nearly hold.
/// Negative if no table is worth building.
int seeds_worth_guaranteeing(const Game& game, std::size_t memory) {
  constexpr std::uint64_t most_bytes_built_unasked = 64 * megabyte;
  constexpr int seeds_within_reach = 4;
  const int affordable =
      std::min(EndgameTable::seeds_held_in(game.variant(), most_bytes_built_unasked),
               EndgameTable::seeds_built_in(game.variant(), memory));
  const int in_play = game.position().board().seeds_in_play();
  return in_play <= affordable + seeds_within_reach ? std::min(in_play, affordable) : -1;
}

/// Builds no more of a table than is likely to repay the time, nor for more than a third of
/// the time allowed, but uses what is cached.
std::shared_ptr<const EndgameTable> endgames_for(const Game& game, const Problem& problem,
                                                 Budget& budget) {
  const Board board = game.position().board();
  if (problem.tables == nullptr || !has_table(game.variant()) || !board.closed().empty()) {
    return nullptr;
  }
  const Variant& variant = game.variant();
  const bool repeats = variant.traits().can_repeat;
  // A table that is built row by row costs a quarter as much an entry. The sizes are by trial.
  const bool is_cheap =
      variant.detail_referee().watched(board.emptied(), Place::own(0)).has_value();
  const double worthwhile = std::min(
      is_cheap ? std::max(std::pow(difficulty(board), 0.66), std::pow(difficulty(board), 1.2) / 4e6)
               : std::pow(difficulty(board), 0.62),
      static_cast<double>(problem.memory) / 4);
  const int seeds =
      repeats ? seeds_worth_guaranteeing(game, problem.memory)
              : EndgameTable::seeds_held_in(variant, static_cast<std::uint64_t>(worthwhile));
  const std::uint64_t useful_bytes =
      repeats ? 2 * static_cast<std::uint64_t>(std::min(difficulty(board), 1e15))
              : static_cast<std::uint64_t>(worthwhile * 256);
  if (seeds < 0) {
    return problem.tables->find(variant, std::min<std::uint64_t>(problem.memory / 2, useful_bytes),
                                problem.stop);
  }
  std::stop_source give_up;
  return problem.tables->obtain(
      game.variant(),
      {.seeds = seeds,
       .threads = problem.threads,
       .stop = give_up.get_token(),
       .on_progress =
           [&](double fraction) {
             if (budget.spend(0) ||
                 (problem.time && problem.table_time_counts &&
                  budget.seconds() * 3000 > static_cast<double>(problem.time->count()))) {
               give_up.request_stop();
             }
             if (problem.on_table_progress) {
               problem.on_table_progress(fraction);
             }
           }},
      std::min<std::uint64_t>(problem.memory / 2, useful_bytes));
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
    const double useful = 32 * std::pow(difficulty(game_->position().board()), 0.57);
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
Solution solve_by_search(const Game& game, const Problem& problem, Budget& budget,
                         const std::shared_ptr<const EndgameTable>& endgames,
                         const Limits& limits) {
  Ledger ledger(game, problem, budget);
  const auto is_done = [&] {
    return problem.all_moves
               ? std::ranges::all_of(ledger.entries(), &Bounds::is_exact, &Ledger::Entry::margin)
               : ledger.is_settled();
  };
  if (endgames) {
    ledger.consult(*endgames, game);
  }
  if (is_done()) {
    return ledger.solution();
  }
  const std::uint64_t earlier_nodes = budget.nodes();
  std::stop_source done;
  const std::stop_callback pass_on(problem.stop, [&] { done.request_stop(); });
  const auto note = [&](const Findings& analysis) {
    budget.spend(earlier_nodes + analysis.nodes - budget.nodes());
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
    if (is_done()) {
      done.request_stop();
    }
  };
  const double useful = std::min(limits.nodes ? 16 * static_cast<double>(*limits.nodes) : 1e9,
                                 64 * difficulty(game.position().board()));
  Search search({problem.evaluation, endgames, true},
                std::min(problem.memory - (endgames ? endgames->values().size() : 0),
                         static_cast<std::size_t>(useful)));
  note(search.analyse(game, {limits, true, problem.threads, done.get_token(), note}));
  return ledger.solution();
}

/// A game that is about to end needs no table.
Solution solve_with_history(const Game& game, const Problem& problem) {
  constexpr std::uint64_t nodes_for_a_glance = 2000;
  Budget budget({.time = problem.table_time_counts ? problem.time : std::nullopt}, problem.stop);
  std::shared_ptr<const EndgameTable> endgames;
  if (problem.tables != nullptr && has_table(game.variant())) {
    Solution glance =
        solve_by_search(game, problem, budget, nullptr, {.nodes = nodes_for_a_glance});
    if (glance.south_bounds.is_exact() &&
        std::ranges::all_of(glance.moves, &Bounds::is_exact, &Solution::MoveBounds::south_bounds)) {
      return glance;
    }
    endgames = endgames_for(game, problem, budget);
  }
  const Milliseconds spent(problem.table_time_counts ? std::lround(1000 * budget.seconds()) : 0);
  return solve_by_search(
      game, problem, budget, endgames,
      {.time = problem.time ? std::optional(*problem.time - spent) : std::nullopt});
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
  if (!pits_decide(game.variant().traits())) {
    return solve_with_history(game, problem);
  }
  Budget budget({.time = problem.time}, problem.stop);
  return Interrogator(game, problem, budget).solve();
}

}  // namespace mancala::engine
