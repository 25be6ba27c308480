#include "proof/prover.hpp"

#include <algorithm>
#include <utility>

namespace mancala::engine {
namespace {

constexpr std::uint64_t nodes_between_checks = 1024;
constexpr int beyond_reach = 2 * max_seeds;
constexpr int worst = -2 * beyond_reach;

// How far above the endgame table a board must be for a word with the other threads to cost less
// than it saves.
constexpr int seeds_to_share = 5;

/// The bound that answers the question, if either does.
std::optional<int> answer(Bounds bounds, int target) {
  if (bounds.lower >= target) {
    return bounds.lower;
  }
  return bounds.upper < target ? std::optional(bounds.upper) : std::nullopt;
}

}  // namespace

Prover::Prover(Shared& shared, const Board& root)
    : shared_(&shared),
      ordering_(shared.evaluation),
      numbering_(root.pits()),
      closure_bits_(root.closed().empty() &&
                            shared.referee->rules().traits.closure != Closure::drained
                        ? 0
                        : 2 * root.pits()),
      ignores_majority_(shared.referee->rules().traits.store_role == StoreRole::majority),
      endgame_seeds_(shared.endgames == nullptr ? -1 : shared.endgames->seeds()),
      keyed_seeds_(numbering_.seeds_within(shared.table.number_limit() >> closure_bits_)) {
  if (shared.referee->rules().traits.sows_store) {
    rehearsal_.emplace(*shared.referee, ordering_, [this] { return count_node(); });
  }
}

/// Returns whether work must stop.
bool Prover::count_node() {
  if (++nodes_ % nodes_between_checks == 0) {
    stopped_ = shared_->budget->spend(nodes_between_checks) ||
               shared_->answered.load(std::memory_order_relaxed);
  }
  return stopped_;
}

inline ProofTable::Key Prover::key_of(const Board& board) const {
  std::uint64_t number = numbering_.number(board) << closure_bits_;
  for (const Place pit : closure_bits_ > 0 ? board.closed() : PitSet()) {
    number |= std::uint64_t{1} << (2 * pit.pit() + (pit.is_own() ? 0 : 1));
  }
  return shared_->table.key(number);
}

std::optional<int> Prover::test(const Board& board, int target) {
  stopped_ = false;
  Node root;
  open(board, target, root);
  const int bound = search(root, {.seeds = max_seeds + 1}, 0);
  shared_->budget->spend(std::exchange(nodes_, 0) % nodes_between_checks);
  return stopped_ ? std::nullopt : std::optional(bound);
}

inline Bounds Prover::known(const Candidate& move) const {
  if (move.entry != nullptr) {
    return move.worth({*move.entry, *move.entry});
  }
  return move.worth(move.seeds <= keyed_seeds_ ? shared_->table.find(move.key)
                                               : Bounds{-move.seeds, move.seeds});
}

/// Plays the moves, keeps those that the seeds in play do not settle, and starts to fetch what is
/// known of them. Waiting for memory is most of the cost of a proof.
void Prover::open(const Board& board, int target, Node& node) const {
  shared_->referee->expand(board, node.children);
  if (node.moves.size() < node.children.count) {
    node.moves.resize(node.children.room.size());
    node.open.resize(node.children.room.size());
  }
  const int lead = board.lead();
  const Side mover = board.mover();
  int best = worst;
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < node.children.count; ++i) {
    const Board& child = node.children[i].board;
    Candidate& move = node.moves[i];
    move.again = child.mover() == mover;
    move.gain = (move.again ? child.lead() : -child.lead()) - lead;
    const int in_play = child.has_marks() ? beyond_reach : child.seeds_in_play();
    move.seeds = node.children[i].end.has_value() && !ignores_majority_ ? 0 : in_play;
    if (const auto bound = answer({move.gain - move.seeds, move.gain + move.seeds}, target)) {
      best = std::max(best, *bound);
    } else {
      node.open[count++] = i;
    }
  }
  node.board = &board;
  node.target = target;
  node.best = best;
  node.count = best >= target ? 0 : count;
  for (const std::uint32_t i : std::span(node.open).first(node.count)) {
    const Board& child = node.children[i].board;
    Candidate& move = node.moves[i];
    move.entry = nullptr;
    if (move.seeds <= endgame_seeds_ && (closure_bits_ == 0 || shared_->endgames->covers(child))) {
      move.entry = &shared_->endgames->values()[shared_->endgames->index_of(child)];
      __builtin_prefetch(move.entry);
    } else if (move.seeds <= keyed_seeds_) {
      move.key = key_of(child);
      shared_->table.prefetch(move.key);
    }
  }
}

/// Drops the moves whose worth the tables settle.
inline void Prover::consult_tables(Node& node) const {
  std::size_t count = 0;
  for (std::size_t i = 0; i < node.count && node.best < node.target; ++i) {
    if (const auto bound = answer(known(node.moves[node.open[i]]), node.target)) {
      node.best = std::max(node.best, *bound);
    } else {
      node.open[count++] = node.open[i];
    }
  }
  node.count = count;
}

/// Puts first the moves that promise the shortest proof.
inline void Prover::order(Node& node, int height) const {
  for (std::size_t i = 0; i < node.count; ++i) {
    const std::uint32_t index = node.open[i];
    Candidate& move = node.moves[index];
    move.priority =
        ordering_.priority(node.children[index].board, index, move.gain, move.again, height);
    insert_by_priority(node.open, i, index, node.moves);
  }
}

/// Orders the moves again, with more care, if the proof will be long.
void Prover::rehearse(Node& node) {
  const int height = node.board->seeds_in_play() - endgame_seeds_;
  if (height < Rehearsal::least_height) {
    return;
  }
  rehearsal_->begin(*node.board, node.target, height);
  for (std::size_t i = 0; i < node.count && !stopped_; ++i) {
    const std::uint32_t index = node.open[i];
    node.moves[index].priority += rehearsal_->merit(node.children[index]);
    insert_by_priority(node.open, i, index, node.moves);
  }
}

std::atomic<std::uint64_t>& Prover::busy_slot(const Candidate& move) const {
  return shared_->busy[(move.key.scrambled >> 40U) % shared_->busy.size()];
}

/// Brings forward a move that no other thread is working on, if one is left.
void Prover::defer_busy_moves(Node& node, std::size_t first) const {
  const auto rest = std::span(node.open).first(node.count).subspan(first);
  const auto free = std::ranges::find_if(rest, [&](std::uint32_t index) {
    const Candidate& move = node.moves[index];
    return busy_slot(move).load(std::memory_order_relaxed) != move.key.scrambled;
  });
  if (free != rest.end()) {
    std::rotate(rest.begin(), free, free + 1);
  }
}

inline void Prover::try_moves(Node& node, const Candidate& self, std::size_t ply) {
  if (ply == levels_.size()) {
    levels_.push_back(std::make_unique<Node>());
  }
  Node& child = *levels_[ply];
  const bool shares = shared_->threads > 1 && self.seeds > endgame_seeds_ + seeds_to_share;
  for (std::size_t i = 0; i < node.count && node.best < node.target && !stopped_; ++i) {
    // Every thread joins in on the first move, which most often settles the matter.
    if (shares && i > 0) {
      if (const auto bound = self.seeds <= keyed_seeds_
                                 ? answer(shared_->table.find(self.key), node.target)
                                 : std::nullopt) {
        node.best = *bound;
        return;
      }
      defer_busy_moves(node, i);
    }
    const Candidate& move = node.moves[node.open[i]];
    // An earlier move's proof may have passed through this board.
    if (const auto bound = i > 0 ? answer(known(move), node.target) : std::nullopt) {
      node.best = std::max(node.best, *bound);
      continue;
    }
    open(node.children[node.open[i]].board, move.target_after(node.target), child);
    if (shares) {
      busy_slot(move).store(move.key.scrambled, std::memory_order_relaxed);
    }
    const int future = search(child, move, ply + 1);
    node.best = std::max(node.best, move.worth({future, future}).lower);
    if (shares) {
      busy_slot(move).store(0, std::memory_order_relaxed);
    }
  }
}

int Prover::search(Node& node, const Candidate& self, std::size_t ply) {
  const std::uint64_t nodes_before = nodes_;
  count_node();
  // Ordering comes before the tables settle any move, since it fills the wait for their entries.
  if (node.count > 1) {
    order(node, self.seeds - endgame_seeds_);
  }
  consult_tables(node);
  if (!node.is_settled()) {
    if (node.count > 1 && rehearsal_) {
      rehearse(node);
    }
    try_moves(node, self, ply);
  }
  if (!stopped_ && self.seeds <= keyed_seeds_) {
    shared_->table.store(
        self.key,
        node.best >= node.target ? Bounds{node.best, self.seeds} : Bounds{-self.seeds, node.best},
        nodes_ - nodes_before);
  }
  return node.best;
}

}  // namespace mancala::engine
