#include "proof/solver.hpp"

#include "evaluation/standing.hpp"
#include "proof/methods.hpp"
#include "proof/table_choice.hpp"

namespace mancala::engine {

namespace {

using Aim = Ledger::Aim;

constexpr std::uint64_t nodes_for_a_glance = 2000;
constexpr Milliseconds usual_time_with_repetition{10'000};
constexpr Milliseconds usual_time_for_a_winner{60'000};

/// For a position with no moves to compare.
Solution without_a_proof(const Game& game, bool counts_wins) {
  const Board board = game.position().board().seen_by(Side::south);
  if (!game.is_over()) {
    return {counts_wins ? Bounds{-1, 1}
                        : Bounds{board.lead() - board.seeds_in_play(),
                                 board.lead() + board.seeds_in_play()}};
  }
  const int value = south_value_of(game);
  return counts_wins ? Solution{signs_of({value, value})}
                     : Solution{.south_bounds = {value, value}, .south_margin = value};
}

/// A game that is about to end needs no table.
bool is_solved_at_a_glance(const Workshop& shop) {
  shop.budget->allow(nodes_for_a_glance);
  prove_by_deepening(shop, Aim::margin);
  shop.budget->allow(std::nullopt);
  return shop.ledger->is_done(Aim::margin);
}

/// Proves the winner and then the margin, each by the quickest method that is sound.
void answer(const Workshop& shop) {
  const Traits& whole_game = shop.game->variant().traits();
  const Traits traits = traits_from(shop.game->variant(), shop.game->position().board());
  const Problem& problem = *shop.problem;
  if (!traits.can_repeat && pits_decide_the_winner(traits) && !problem.nodes_for_the_winner) {
    prove_to_the_end(shop, traits.store_role == StoreRole::none ? Aim::margin : Aim::winner);
  }
  if (whole_game.can_repeat && !problem.time && !problem.nodes_for_the_winner) {
    shop.budget->allow(traits.names_winner ? usual_time_for_a_winner : usual_time_with_repetition);
  }
  for (const Aim aim : {Aim::winner, Aim::margin}) {
    if (!shop.ledger->is_done(aim) && !shop.budget->spend(0) &&
        (aim == Aim::winner || !shop.ledger->counts_wins())) {
      prove_by_deepening(shop, aim);
    }
  }
}

}  // namespace

Solution prove(const Game& game, const Problem& problem) {
  if (game.is_over() || game.position().turn() == Turn::both) {
    return without_a_proof(game,
                           game.variant().traits().names_winner || problem.nodes_for_the_winner);
  }
  Budget budget({.nodes = problem.nodes_for_the_winner, .time = problem.time}, problem.stop);
  Ledger ledger(game, problem, budget);
  Workshop shop{&game, &problem, &budget, &ledger};
  if (!ledger.counts_wins() && is_solved_at_a_glance(shop)) {
    return ledger.solution();
  }
  std::future<void> storing;
  const auto table = ledger.counts_wins() ? problem.table_at_hand : table_for(shop, storing);
  if (table) {
    shop.endgames = table.get();
    ledger.consult(*table, game);
    ledger.report();
  }
  if (!ledger.is_done(Aim::margin)) {
    answer(shop);
  }
  return ledger.solution();
}

}  // namespace mancala::engine
