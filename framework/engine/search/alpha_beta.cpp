#include "search/alpha_beta.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "search/pick_code.hpp"

namespace mancala::engine {
namespace {

using Bound = SearchTable::Bound;
using Entry = SearchTable::Entry;

constexpr std::size_t most_history_copied = 128;
constexpr int least_depth_to_remember = 2;
constexpr int least_depth_to_evaluate_moves = 2;

// A fitted evaluation is trusted to say which lines are not worth their full depth. Pruning and
// reductions each won a match against the search without them; extensions did not.
constexpr int most_depth_to_prune = 6;
constexpr int pruning_margin_a_move = 40;
constexpr int shortfall_a_reduction = seed_value;

constexpr std::int64_t no_rank = INT64_MIN;

std::int64_t highest_below(std::int64_t limit, std::span<const std::int64_t> ranks) {
  std::int64_t highest = no_rank;
  for (const std::int64_t rank : ranks) {
    highest = std::max(highest, rank < limit ? rank : no_rank);
  }
  return highest;
}

/// A named win or loss as it looks one move earlier.
Score one_move_later(Score score) {
  if (score.is_decided() && score.value % seed_value != 0) {
    score.value -= score.value > 0 ? 1 : -1;
  }
  return score;
}

/// A window for a value that has yet to pass through `one_move_later`.
AlphaBeta::Window with_slack(AlphaBeta::Window window) {
  const auto slack = [](int bound) { return std::abs(bound) > Score::win_bonus + 1 ? 1 : 0; };
  return {window.alpha - slack(window.alpha), window.beta + slack(window.beta)};
}

}  // namespace

AlphaBeta::AlphaBeta(const Game& game, const Knowledge& knowledge, SearchTable& table,
                     Budget& budget)
    : referee_(&game.variant().detail_referee()),
      traits_(traits_from(game.variant(), game.position().board())),
      margin_only_(!game.variant().traits().can_repeat && traits_.store_role == StoreRole::none),
      evaluation_(knowledge.evaluation.suited_to(game.variant(), game.position().board())),
      selective_(evaluation_.is_fitted()),
      endgames_(knowledge.endgames.get()),
      table_(&table),
      budget_(&budget),
      root_(game.position().board()),
      batch_(budget.batch()) {
  // Unless stores can shrink, only positions with as many seeds in play can come again.
  for (std::size_t count = game.moves().size() + 1; traits_.can_repeat && count-- > 0;) {
    const Board earlier = game.position_after(count).board();
    if (earlier.seeds_in_play() != root_.seeds_in_play() && !traits_.stores_shrink) {
      break;
    }
    history_.push(earlier);
    if (history_.size() == most_history_copied) {
      long_game_ = &game;
      break;
    }
  }
  if (traits_.can_repeat && is_in_table(root_)) {
    spoilage_ = Spoilage(*endgames_, game, game.moves().size() + 1);
  }
}

Score AlphaBeta::after(const Board& child, std::optional<Winner> end, Side side, int depth,
                       Window window) {
  levels_.resize(std::max(levels_.size(), static_cast<std::size_t>(depth) + 1));
  const Board root = root_.seen_by(side);
  const detail::Children::Child moved{.board = child, .end = end};
  return visit(root, {&moved}, depth, window);
}

void AlphaBeta::settle_up() {
  stopped_ = budget_->spend(unpaid_nodes_) || stopped_;
  unpaid_nodes_ = 0;
}

std::optional<Move> AlphaBeta::best_move(const Board& board) const {
  detail::Children children;
  referee_->expand(board, children);
  for (const auto& [child, move, end] : children) {
    if (is_in_table(board) && endgames_->kind() == TableKind::exact && is_in_table(child)) {
      const int margin = child.lead() + (end.has_value() ? 0 : endgames_->future_gain(child));
      if ((child.mover() == board.mover() ? margin : -margin) ==
          board.lead() + endgames_->future_gain(board)) {
        return move;
      }
    }
  }
  const auto entry = table_->find(key_of(board));
  for (const auto& [child, move, end] : children) {
    if (entry && entry->move != PickCode::none && entry->move == PickCode::of(move.pick())) {
      return move;
    }
  }
  return std::nullopt;
}

inline bool AlphaBeta::is_in_table(const Board& board) const {
  return endgames_ != nullptr && endgames_->covers(board);
}

inline int AlphaBeta::final_value(std::optional<Winner> end, const Board& board) const {
  if (!traits_.names_winner) {
    return final_value(board.lead());
  }
  return result_for(board.mover(), *end) *
         (Score::win_bonus + (worth_of_a_named_win(board) + 1) * seed_value - 1);
}

int AlphaBeta::final_value(int margin) const {
  if (margin_only_ || margin == 0) {
    return margin * seed_value;
  }
  return margin * seed_value + (margin > 0 ? Score::win_bonus : -Score::win_bonus);
}

[[gnu::always_inline]] inline int AlphaBeta::guess(const Board& board) const {
  const int most = board.seeds_in_play() * seed_value;
  return lead(board) * seed_value + std::clamp(evaluation_.future_gain(board), -most, most);
}

inline std::uint64_t AlphaBeta::key_of(const Board& board) const {
  return (margin_only_ && board.turn_mark() == 0 ? detail::Access::without_stores(board)
                                                 : detail::Access::lanes(board))
      .hash();
}

inline Score AlphaBeta::recall(const Entry& entry, const Node& node) {
  return {entry.value + node.board->lead() * seed_value, entry.depth == Entry::proved};
}

inline bool AlphaBeta::settles(const Entry& entry, const Node& node, Window window) const {
  const bool portable = node.fresh || !traits_.can_repeat;
  const auto [value, proved] = recall(entry, node);
  const bool is_outside =
      entry.bound == Bound::lower ? value >= window.beta : value <= window.alpha;
  // A value that holds only with no history must not stop the search of a node that has one.
  return entry.depth >= node.depth && (entry.bound == Bound::exact || is_outside) &&
         (portable || !proved);
}

inline void AlphaBeta::remember(const Node& node, Window window, const Tally& tally) {
  const Score score = tally.best;
  const bool portable = node.fresh || !traits_.can_repeat;
  Bound bound = Bound::exact;
  if (score.value <= window.alpha || score.value >= window.beta) {
    bound = score.value >= window.beta ? Bound::lower : Bound::upper;
  }
  table_->store(node.key,
                {score.value - node.board->lead() * seed_value,
                 score.proved && portable ? Entry::proved : std::min(node.depth, max_depth),
                 tally.move, bound});
}

/// A move's priority is its evaluation or, near the leaves, the seeds that it gains.
[[gnu::always_inline]] inline AlphaBeta::Candidate AlphaBeta::consider(
    const Node& node, const detail::Children::Child& child) const {
  const auto& [board, move, end] = child;
  if (node.depth > least_depth_to_remember) {
    table_->prefetch(key_of(board));
  }
  const bool evaluates = node.depth >= least_depth_to_evaluate_moves && evaluation_.is_fitted();
  const bool again = board.mover() == node.board->mover();
  const bool guesses = evaluates && !end;
  const int value = guesses ? guess(board) : lead(board) * seed_value;
  const int ending = traits_.names_winner && end.has_value() ? final_value(end, board) : value;
  const int bonus = again && !evaluates ? 10 * seed_value : 0;
  return {&child, guesses ? value : unevaluated,
          (again ? ending : -ending) + bonus + move.pick().pit()};
}

/// The same player often moves twice, so the view turns round only when the mover changes.
Score AlphaBeta::visit(const Board& parent, const Candidate& move, int depth, Window window) {
  ++unpaid_nodes_;
  const Board& board = move.child->board;
  const bool again = board.mover() == parent.mover();
  const bool fresh = traits_.can_repeat && !traits_.stores_shrink &&
                     board.seeds_in_play() != parent.seeds_in_play();
  window = traits_.names_winner ? with_slack(window) : window;
  const bool needs_key = depth >= least_depth_to_remember || traits_.can_repeat;
  Score score = evaluate({&board, depth, fresh, needs_key ? key_of(board) : 0}, move,
                         again ? window : Window{-window.beta, -window.alpha});
  score = traits_.names_winner ? one_move_later(score) : score;
  return again ? score : -score;
}

[[gnu::always_inline]] inline Score AlphaBeta::evaluate(const Node& node, const Candidate& move,
                                                        Window window) {
  const Board& board = *node.board;
  if (move.child->end.has_value()) {
    return {final_value(move.child->end, board), true};
  }
  if (traits_.can_repeat && !node.fresh && has_seen(board, node.key) &&
      !referee_->may_repeat(board)) {
    Board ended = board;
    const std::optional<Winner> end = referee_->end_by_repetition(ended, nullptr);
    return {final_value(end, ended), true};
  }
  if (lead_is_bounded(traits_, board)) {
    const int in_play = board.seeds_in_play();
    if (const int most = final_value(board.lead() + in_play); most <= window.alpha) {
      return {most, true};
    }
    if (const int least = final_value(board.lead() - in_play); least >= window.beta) {
      return {least, true};
    }
  }
  if (is_in_table(board)) {
    if (endgames_->kind() == TableKind::exact) {
      return {final_value(board.lead() + endgames_->future_gain(board)), true};
    }
    if (const auto score = consult_guarantees(node, window)) {
      return *score;
    }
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

/// Nothing if it is worth searching on.
std::optional<Score> AlphaBeta::consult_guarantees(const Node& node, Window window) const {
  const Board& board = *node.board;
  const Bounds gain = endgames_->guarantees(board);
  const Bounds sound = node.fresh ? gain : spoilage_.sound_part(board.mover(), gain);
  const Bounds margin = margin_from(sound, board, traits_);
  if (const int least = final_value(margin.lower); least >= window.beta || margin.is_exact()) {
    return Score{least, true};
  }
  if (const int most = final_value(margin.upper); most <= window.alpha) {
    return Score{most, true};
  }
  if (node.depth > 0) {
    return std::nullopt;
  }
  if (margin.lower > 0 || margin.upper < 0) {
    return Score{final_value(board.lead() + (margin.lower > 0 ? sound.lower : sound.upper)), false};
  }
  return Score{std::clamp(guess(board), (board.lead() + gain.lower) * seed_value,
                          (board.lead() + gain.upper) * seed_value),
               false};
}

Score AlphaBeta::search(const Node& node, Window window) {
  if (unpaid_nodes_ >= batch_) {
    settle_up();
  }
  if (stopped_) {
    return {};
  }
  Tally tally{window, PickCode::none};
  const bool is_remembered = node.depth >= least_depth_to_remember;
  if (const auto entry = is_remembered ? table_->find(node.key) : std::nullopt) {
    if (settles(*entry, node, window)) {
      return recall(*entry, node);
    }
    tally.move = entry->move;
  }
  try_moves(node, tally);
  if (is_remembered && !stopped_) {
    remember(node, window, tally);
  }
  return tally.best;
}

/// A move after the first is expected to fail, and is first given the cheapest chance to show that
/// it does not.
inline Score AlphaBeta::try_later_move(const Node& node, const Candidate& move, Window window) {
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

inline bool AlphaBeta::Tally::add(Score score) {
  // One move proves a lower bound; anything else needs them all.
  best = {std::max(best.value, score.value),
          score.proved && (best.proved || score.value >= window.beta)};
  const int before = std::exchange(window.alpha, std::max(window.alpha, score.value));
  return score.value > before;
}

/// Plays every move, and tries them in order of priority.
inline void AlphaBeta::try_other_moves(const Node& node, std::uint32_t tried, Tally& tally) {
  // Depth falls with every move, so no two nodes on the path share a level.
  auto& [children, moves, ranks] = levels_[static_cast<std::size_t>(node.depth)];
  referee_->expand(*node.board, children);
  unpaid_nodes_ += children.extra_work;
  if (moves.size() < children.count) {
    moves.resize(children.room.size());
    ranks.resize(children.room.size());
  }
  std::size_t count = 0;
  std::int64_t next = no_rank;
  for (std::uint32_t i = 0; i < children.count; ++i) {
    if (tried == PickCode::none || PickCode::of(children[i].move.pick()) != tried) {
      const Candidate move = consider(node, children[i]);
      const std::int64_t rank = std::int64_t{move.priority} << 32 | ~i;
      moves[i] = move;
      ranks[count++] = rank;
      next = std::max(next, rank);
    }
  }
  for (bool is_first = tried == PickCode::none; next != no_rank; is_first = false) {
    const std::uint32_t index = ~static_cast<std::uint32_t>(next);
    if (tally.add(is_first ? visit(*node.board, moves[index], node.depth - 1, tally.window)
                           : try_later_move(node, moves[index], tally.window))) {
      tally.move = PickCode::of(children[index].move.pick());
    }
    // Most nodes stop after one move, so the next is found only when it is wanted.
    next =
        tally.is_cut() || stopped_ ? no_rank : highest_below(next, std::span(ranks).first(count));
  }
}

inline void AlphaBeta::try_moves(const Node& node, Tally& tally) {
  const Spoilage above = spoilage_;
  if (traits_.can_repeat) {
    history_.push(*node.board, node.key);
    if (is_in_table(*node.board)) {
      spoilage_ = node.fresh ? Spoilage() : above;
      spoilage_.note(*referee_, *endgames_, *node.board);
    }
  }
  // The table's move often settles the matter, and the others are then never played.
  const std::uint32_t known = tally.move;
  if (known != PickCode::none) {
    detail::Children::Child child{*node.board, PickCode::move(node.board->mover(), known), {}};
    child.end = referee_->play(child.board, child.move, nullptr);
    tally.add(visit(*node.board, consider(node, child), node.depth - 1, tally.window));
  }
  if (!tally.is_cut() && !stopped_) {
    try_other_moves(node, known, tally);
  }
  if (traits_.can_repeat) {
    history_.pop();
    spoilage_ = above;
  }
}

}  // namespace mancala::engine
