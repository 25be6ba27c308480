#include "search/alpha_beta.hpp"

#include <algorithm>
#include <cstdlib>

namespace mancala::engine {
namespace {

using Bound = SearchTable::Bound;
using Entry = SearchTable::Entry;

constexpr int no_pit = max_pits;
constexpr int least_depth_to_remember = 2;
constexpr int least_depth_to_evaluate_moves = 2;

// A fitted evaluation is trusted to say which lines are not worth their full depth. Pruning and
// reductions each won a match against the search without them; extensions did not.
constexpr int most_depth_to_prune = 6;
constexpr int pruning_margin_a_move = 40;
constexpr int shortfall_a_reduction = seed_value;

}  // namespace

AlphaBeta::AlphaBeta(const Game& game, const Knowledge& knowledge, SearchTable& table,
                     Budget& budget)
    : referee_(&game.variant().detail_referee()),
      traits_(game.variant().traits()),
      margin_only_(!traits_.can_repeat && !traits_.stores_matter),
      strict_(knowledge.strict),
      evaluation_(knowledge.evaluation.suited_to(game.variant(), game.position().board())),
      selective_(evaluation_.is_fitted() && !strict_),
      endgames_(game.position().board().closed().empty() ? knowledge.endgames.get() : nullptr),
      table_(&table),
      budget_(&budget),
      root_(game.position().board()),
      batch_(budget.batch()) {
  // Stores never shrink, so only positions with as many seeds in play can come again.
  for (std::size_t count = game.moves().size() + 1; traits_.can_repeat && count-- > 0;) {
    const Board earlier = game.position_after(count).board();
    if (earlier.seeds_in_play() != root_.seeds_in_play()) {
      break;
    }
    history_.push(earlier);
  }
}

Score AlphaBeta::after(const Board& child, bool over, Side side, int depth, Window window) {
  levels_.resize(std::max(levels_.size(), static_cast<std::size_t>(depth) + 1));
  const Board root = root_.seen_by(side);
  return visit(root, {&child, over}, depth, window);
}

void AlphaBeta::settle_up() {
  stopped_ = budget_->spend(unpaid_nodes_) || stopped_;
  unpaid_nodes_ = 0;
}

std::optional<int> AlphaBeta::best_pit(const Board& board) const {
  if (endgames_ != nullptr && board.seeds_in_play() <= endgames_->seeds()) {
    detail::Children children;
    referee_->expand(board, children);
    for (std::size_t i = 0; i < children.count; ++i) {
      const Board& child = children.boards[i];
      const int margin = child.lead() + (children.over[i] ? 0 : endgames_->future_gain(child));
      if ((child.mover() == board.mover() ? margin : -margin) ==
          board.lead() + endgames_->future_gain(board)) {
        return children.pits[i];
      }
    }
  }
  const auto entry = table_->find(key_of(board));
  return entry && entry->pit != no_pit ? std::optional<int>(entry->pit) : std::nullopt;
}

int AlphaBeta::final_value(int margin) const {
  if (margin_only_ || margin == 0) {
    return margin * seed_value;
  }
  return margin * seed_value + (margin > 0 ? Score::win_bonus : -Score::win_bonus);
}

int AlphaBeta::guess(const Board& board) const {
  const int most = board.seeds_in_play() * seed_value;
  return board.lead() * seed_value + std::clamp(evaluation_.future_gain(board), -most, most);
}

std::uint64_t AlphaBeta::key_of(const Board& board) const {
  const detail::Lanes& lanes = detail::Access::lanes(board);
  return (margin_only_ ? lanes - lanes.only(detail::store_lanes) : lanes).hash();
}

std::optional<Score> AlphaBeta::recall(const Entry& entry, const Node& node, Window window) const {
  const bool portable = node.fresh || !traits_.can_repeat;
  const int value = entry.value + node.board->lead() * seed_value;
  const bool proved = entry.depth == Entry::proved;
  const bool settles = entry.bound == Bound::exact ||
                       (entry.bound == Bound::lower ? value >= window.beta : value <= window.alpha);
  // A value that holds only with no history must not stop the search of a node that has one.
  if (settles && entry.depth >= node.depth && (portable || !(strict_ || proved))) {
    return Score{value, proved};
  }
  return std::nullopt;
}

void AlphaBeta::remember(std::uint64_t key, const Node& node, Score score, Window window, int pit) {
  const bool portable = node.fresh || !traits_.can_repeat;
  const int depth = strict_ && !portable ? 0 : std::min(node.depth, max_depth);
  Bound bound = Bound::exact;
  if (score.value <= window.alpha || score.value >= window.beta) {
    bound = score.value >= window.beta ? Bound::lower : Bound::upper;
  }
  table_->store(key, {score.value - node.board->lead() * seed_value,
                      score.proved && portable ? Entry::proved : static_cast<std::uint8_t>(depth),
                      static_cast<std::uint8_t>(pit), bound, 0});
}

/// Best first: the move from the table, then by evaluation, or by the seeds gained near the leaves.
void AlphaBeta::order(const Node& node, Level& level, int known_pit) const {
  const detail::Children& children = level.children;
  const bool evaluates = node.depth >= least_depth_to_evaluate_moves && evaluation_.is_fitted();
  for (std::size_t i = 0; i < children.count; ++i) {
    const Board& child = children.boards[i];
    if (node.depth > least_depth_to_remember) {
      table_->prefetch(key_of(child));
    }
    const bool again = child.mover() == node.board->mover();
    const bool guesses = evaluates && !children.over[i];
    const int value = guesses ? guess(child) : child.lead() * seed_value;
    const int bonus = again && !evaluates ? 10 * seed_value : 0;
    const int priority = children.pits[i] == known_pit
                             ? Score::infinite
                             : (again ? value : -value) + bonus + children.pits[i];
    level.moves[i] = {&child, children.over[i], guesses ? value : unevaluated, priority};
    std::size_t slot = i;
    for (; slot > 0 && level.moves[level.order[slot - 1]].priority < priority; --slot) {
      level.order[slot] = level.order[slot - 1];
    }
    level.order[slot] = static_cast<std::uint32_t>(i);
  }
}

/// The same player often moves twice, so the view turns round only when the mover changes.
Score AlphaBeta::visit(const Board& parent, const Candidate& move, int depth, Window window) {
  ++unpaid_nodes_;
  const bool again = move.board->mover() == parent.mover();
  const bool fresh = traits_.can_repeat && move.board->seeds_in_play() != parent.seeds_in_play();
  const Score score = evaluate({move.board, depth, fresh}, move,
                               again ? window : Window{-window.beta, -window.alpha});
  return again ? score : -score;
}

Score AlphaBeta::evaluate(const Node& node, const Candidate& move, Window window) {
  const Board& board = *node.board;
  if (move.over) {
    return {final_value(board.lead()), true};
  }
  if (traits_.can_repeat && !node.fresh && history_.contains(board)) {
    Board ended = board;
    referee_->end_by_repetition(ended, nullptr);
    return {final_value(ended.lead()), true};
  }
  const int in_play = board.seeds_in_play();
  if (const int most = final_value(board.lead() + in_play); most <= window.alpha) {
    return {most, true};
  }
  if (const int least = final_value(board.lead() - in_play); least >= window.beta) {
    return {least, true};
  }
  if (endgames_ != nullptr && in_play <= endgames_->seeds()) {
    return {final_value(board.lead() + endgames_->future_gain(board)), true};
  }
  if (node.depth <= 0) {
    return {move.value != unevaluated ? move.value : guess(board), false};
  }
  if (selective_ && window.is_null() && !window.is_decided() && node.depth <= most_depth_to_prune &&
      move.value - pruning_margin_a_move * (node.depth + 1) >= window.beta) {
    return {move.value, false};
  }
  return search(node, window);
}

Score AlphaBeta::search(const Node& node, Window window) {
  if (unpaid_nodes_ >= batch_) {
    settle_up();
  }
  if (stopped_) {
    return {};
  }
  int pit = no_pit;
  if (node.depth < least_depth_to_remember) {
    return try_moves(node, window, pit);
  }
  const std::uint64_t key = key_of(*node.board);
  if (const auto entry = table_->find(key)) {
    if (const auto score = recall(*entry, node, window)) {
      return *score;
    }
    pit = entry->pit;
  }
  const Score score = try_moves(node, window, pit);
  if (!stopped_) {
    remember(key, node, score, window, pit);
  }
  return score;
}

/// A move after the first is expected to fail, and is first given the cheapest chance to show that
/// it does not.
Score AlphaBeta::try_later_move(const Node& node, const Candidate& move, Window window) {
  const int depth = node.depth - 1;
  const Window null{window.alpha, window.alpha + 1};
  if (selective_ && depth >= 2) {
    const int shortfall = window.is_decided() ? 0 : window.alpha - move.priority;
    if (const int reduction = std::min(1 + shortfall / shortfall_a_reduction, depth / 2);
        reduction > 0) {
      if (const Score score = visit(*node.board, move, depth - reduction, null);
          score.value <= window.alpha) {
        return score;
      }
    }
  }
  if (depth > 0 && !window.is_null()) {
    if (const Score score = visit(*node.board, move, depth, null);
        score.value <= window.alpha || score.value >= window.beta) {
      return score;
    }
  }
  return visit(*node.board, move, depth, window);
}

Score AlphaBeta::try_moves(const Node& node, Window window, int& best_pit) {
  // Depth falls with every move, so no two nodes on the path share a level.
  Level& level = levels_[static_cast<std::size_t>(node.depth)];
  referee_->expand(*node.board, level.children);
  order(node, level, best_pit);
  if (traits_.can_repeat) {
    history_.push(*node.board);
  }
  Score best{-Score::infinite, true};
  for (std::size_t i = 0; i < level.children.count && best.value < window.beta && !stopped_; ++i) {
    const Candidate& move = level.moves[level.order[i]];
    const Score score = i == 0 ? visit(*node.board, move, node.depth - 1, window)
                               : try_later_move(node, move, window);
    // One move proves a lower bound; anything else needs them all.
    best = {std::max(best.value, score.value),
            score.proved && (best.proved || score.value >= window.beta)};
    if (score.value > window.alpha) {
      window.alpha = score.value;
      best_pit = level.children.pits[level.order[i]];
    }
  }
  if (traits_.can_repeat) {
    history_.pop();
  }
  return best;
}

}  // namespace mancala::engine
