#include <cmath>

#include "proof/methods.hpp"
#include "proof/prover.hpp"
#include "resources/parallel.hpp"
#include "search/search.hpp"

namespace mancala::engine {

namespace {

/// Closes the bounds with yes-or-no questions, starting from what a short search expects.
class Interrogator {
 public:
  /// A proof visits about the difficulty to the power 0.6.
  Interrogator(const Workshop& shop, Ledger::Aim aim)
      : shop_(&shop),
        aim_(aim),
        root_(shop.game->position().board()),
        expected_(look_ahead()),
        shared_{&shop.game->variant().detail_referee(),
                shop.problem->evaluation.suited_to(shop.game->variant(), root_),
                shop.endgames,
                ProofTable(shop.hash_bytes(positions_worth_keeping())),
                shop.budget,
                useful_threads(shop.problem->threads)} {
    for (int thread = 0; thread < shared_.threads; ++thread) {
      provers_.push_back(std::make_unique<Prover>(shared_, root_));
    }
  }

  void run() {
    Ledger& ledger = *shop_->ledger;
    for (const Line& line : expected_.lines) {
      Ledger::Entry& entry = *std::ranges::find(ledger.entries(), line.move, &Ledger::Entry::move);
      const bool may_be_best = shop_->problem->all_moves || &line == &expected_.lines.front();
      int target = may_be_best ? static_cast<int>(std::lround(line.value.seeds)) : -max_seeds;
      for (Bounds doubt{}; doubt = ledger.doubt(entry, aim_), !doubt.is_exact();) {
        target = std::clamp(target, doubt.lower + 1, doubt.upper);
        const auto proved = shared_.budget->spend(0) ? std::nullopt : ask(entry.move, target);
        if (!proved) {
          return;
        }
        ledger.narrow(entry, *proved);
        ledger.report();
      }
    }
  }

 private:
  /// Where seeds leave the board only when they are captured, lines are far longer.
  [[nodiscard]] double positions_worth_keeping() const {
    return shop_->game->variant().traits().sows_store ? 1.5 * std::pow(difficulty(root_), 0.57)
                                                      : difficulty(root_);
  }

  [[nodiscard]] Analysis look_ahead() const {
    const Problem& problem = *shop_->problem;
    const Limits limits{
        .nodes = static_cast<std::uint64_t>(std::min(2e7, std::sqrt(difficulty(root_)) / 2)),
        .time = problem.time ? std::optional(*problem.time / 10) : std::nullopt};
    return Search({problem.evaluation}, hash_bytes(limits, problem.memory / 4))
        .analyse(*shop_->game, {.limits = limits, .all_moves = true, .stop = problem.stop});
  }

  /// Whether the move reaches a final margin of `target`. Nothing if it was stopped.
  std::optional<Bounds> ask(Move move, int target) {
    Board child = root_;
    shared_.referee->play(child, move, nullptr);
    const int sign = child.mover() == root_.mover() ? 1 : -1;
    std::optional<int> answer;
    shared_.answered = false;
    in_parallel(shared_.threads, [&](int thread) {
      const auto gain = provers_[static_cast<std::size_t>(thread)]->test(
          child, (sign > 0 ? target : 1 - target) - child.lead());
      if (gain && !shared_.answered.exchange(true)) {
        answer = sign * (child.lead() + *gain);
      }
    });
    if (!answer) {
      return std::nullopt;
    }
    // A prover plays on past a majority, which keeps the winner but not the margin.
    const int bound = aim_ == Ledger::Aim::winner ? std::clamp(*answer, -1, 1) : *answer;
    return bound >= target ? Bounds{bound, max_seeds} : Bounds{-max_seeds, bound};
  }

  const Workshop* shop_;
  Ledger::Aim aim_;
  Board root_;
  Analysis expected_;
  Prover::Shared shared_;
  std::vector<std::unique_ptr<Prover>> provers_;
};

}  // namespace

void prove_to_the_end(const Workshop& shop, Ledger::Aim aim) {
  Interrogator(shop, aim).run();
}

}  // namespace mancala::engine
