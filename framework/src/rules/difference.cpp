#include "rules/difference.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include <mancala/detail/turns.hpp>

#include "rules/frame.hpp"

namespace mancala::detail {

namespace {

constexpr int moves_from_a_board = 4;
/// Very long moves use up the boards that are to be tried, at this rate.
constexpr std::size_t work_like_a_board = 5;

/// Deals boards that are sparse or crowded, so that each kind of rule soon gets its chance.
class Dealer {
 public:
  explicit Dealer(const std::vector<AnyPolicy>& policies) {
    for (const AnyPolicy& policy : policies) {
      for (const auto& [info, value, usual] : policy.settings()) {
        if (info.range && value != usual) {
          std::ranges::copy(numbers_in(value), std::back_inserter(named_counts_));
        }
      }
    }
  }

  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

  Board deal(Board board, const Traits& traits) {
    const int pits = board.columns();
    const auto add = [&](Place place, int seeds) {
      board.add(place, std::min(seeds, max_seeds - board.total_seeds()));
    };
    // On a crowded ring of four rows, a move can meet more offers than could ever be tried.
    const int most = traits.rows == 4 ? 2 + below(2) : any_of(std::array{2, 3, 4, 8, 4 * pits + 2});
    add(Place::own(below(board.pits())), below(3) == 0 ? below(2 * pits + 4) : 0);
    const int own_gaps = below(7);
    const int other_gaps = below(11);
    for (const Place pit : board.all_pits()) {
      if (below(10) >= (pit.is_own() ? own_gaps : other_gaps)) {
        const bool is_named = !named_counts_.empty() && below(8) == 0;
        add(pit, is_named ? std::max(0, any_of(named_counts_) - below(2)) : 1 + below(most));
      }
    }
    const int most_stored = traits.stores_shrink ? 3 : 2 * board.seeds_in_play();
    for (const Place store : {Place::own_store(), Place::opponent_store()}) {
      add(store, traits.has_stores && below(2) == 0 ? below(most_stored + 1) : 0);
    }
    return board;
  }

 private:
  int any_of(const auto& counts) { return counts[random_() % counts.size()]; }

  // NOLINTNEXTLINE(bugprone-random-generator-seed): a file gets the same verdict in every run.
  std::mt19937 random_{1};
  std::vector<int> named_counts_;  ///< By settings, since a rule may wait for just such a count.
};

/// A mark alone is no difference: it must change a later move.
Board unmarked(Board board) {
  board.set_turn_mark(0);
  board.unmark(board.all_pits());
  return board;
}

/// One list of policies, with its game in hand.
class Trial {
 public:
  Trial(const std::vector<AnyPolicy>& policies, int seeds)
      : in_force_(in_force_with_defaults(policies)), seeds_(seeds) {}

  const Turns<PolicySet>& turns(int pits) {
    const auto known = turns_by_pits_.find(pits);
    return known != turns_by_pits_.end()
               ? known->second
               : turns_by_pits_.emplace(pits, rulebook_of(in_force_, {pits, seeds_})).first->second;
  }

  void begin(int pits, Board board, bool is_first_turn) {
    turns_ = &turns(pits);
    for (const MarkInfo& mark : turns_->rules().marks) {
      if (!mark.pits.empty()) {
        board.set_marked(mark.symbol, mark.at_start & board.filled());
      }
    }
    board.set_turn_mark(is_first_turn ? turns_->rules().first_mark : '\0');
    Silent silent;
    now.end = turns_->settle(board, silent);
    now.board = board;
  }

  const Children& moves() {
    turns_->expand(now.board, children_);
    return children_;
  }
  void take(std::size_t move) { now = children_[move]; }

  [[nodiscard]] bool is_endless(Move move) const {
    Sown sown(move, now.board);
    Silent silent;
    Sower(turns_->rules(), sown, silent).sow_all();
    return sown.hand.is_endless;
  }

  Children::Child now;

 private:
  std::vector<AnyPolicy> in_force_;
  int seeds_;
  std::map<int, Turns<PolicySet>> turns_by_pits_;
  const Turns<PolicySet>* turns_ = nullptr;
  Children children_;
};

void set_out_mover(const Rulebook<PolicySet>& rules, Board& board) {
  board.take(board.all_pits().own());
  for (const Place pit : board.all_pits().own()) {
    board.add(
        pit, std::clamp(rules.sole<ask::starting_seeds>(0, board.mover(), pit.pit(), rules.size), 0,
                        max_seeds - board.total_seeds()));
  }
}

bool are_alike(const Children::Child& one, const Children::Child& other) {
  return one.end == other.end && unmarked(one.board) == unmarked(other.board);
}

}  // namespace

bool play_differently(const std::vector<AnyPolicy>& one, const std::vector<AnyPolicy>& other,
                      BoardSize size, int boards) {
  Dealer dealer(one);
  Trial first(one, size.seeds);
  Trial second(other, size.seeds);
  const Traits traits = first.turns(size.pits).rules().traits;
  for (; boards > 0; --boards) {
    const int pits = dealer.below(3) == 0 ? size.pits : 2 + dealer.below(5);
    const Rulebook<PolicySet>& rules = first.turns(pits).rules();
    if (rules.empty != second.turns(pits).rules().empty) {
      return true;
    }
    Board board = dealer.deal(rules.empty, traits);
    const bool is_first_turn = dealer.below(2) == 0;
    if (is_first_turn && rules.first_move_is_quiet) {
      set_out_mover(rules, board);
    }
    first.begin(pits, board, is_first_turn);
    second.begin(pits, board, is_first_turn);
    if (!are_alike(first.now, second.now)) {
      return true;
    }
    for (int move = 0; move < moves_from_a_board && !first.now.end; ++move) {
      const Children& moves = first.moves();
      const Children& others = second.moves();
      boards -= static_cast<int>(moves.extra_work / work_like_a_board);
      if (!std::ranges::equal(moves, others, {}, &Children::Child::move, &Children::Child::move)) {
        return true;
      }
      if (const auto* odd = std::ranges::mismatch(moves, others, are_alike).in1;
          odd != moves.end()) {
        // Where an endless move is stopped is no rule that a sheet prints.
        if (!odd->move.is_swap() && first.is_endless(odd->move)) {
          break;
        }
        return true;
      }
      const auto chosen = static_cast<std::size_t>(dealer.below(static_cast<int>(moves.count)));
      first.take(chosen);
      second.take(chosen);
    }
  }
  return false;
}

}  // namespace mancala::detail
