#include "proof/rehearsal.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace mancala::engine {
namespace {

// These were tuned on Kalah, with the weights of `ProofOrdering`.
constexpr int cost_of_twice_the_nodes = 150;
constexpr int cost_of_failing = 1500;
constexpr int cost_of_twice_the_nodes_in_failing = 40;

constexpr std::int64_t most_nodes_for_a_move = 1 << 17;

}  // namespace

void Rehearsal::begin(const Board& board, int target, int height) {
  board_ = board;
  // Where every seed ends in a store, a gain is odd just if the seeds in play are.
  const int least = target + ((target ^ board.seeds_in_play()) & 1);
  wanted_ = seed_value * least - 3 * seed_value / 2;
  horizon_ = board.seeds_in_play() - (height * 9 / 20 - 2);
  most_nodes_ = most_nodes_for_a_move;
}

int Rehearsal::merit(const detail::Children::Child& child) {
  nodes_ = 1;
  const Step step = step_to(child.board, board_);
  const auto settled = settles(child, step, wanted_);
  const bool succeeds = settled ? *settled : follow(child.board, step, wanted_, 0);
  const double doublings = std::log2(static_cast<double>(nodes_));
  if (!succeeds && nodes_ <= most_nodes_) {
    return -cost_of_failing - static_cast<int>(cost_of_twice_the_nodes_in_failing * doublings);
  }
  // A later move that needs far more nodes is of no interest.
  most_nodes_ = std::min(most_nodes_, 2 * nodes_);
  return -static_cast<int>(cost_of_twice_the_nodes * doublings);
}

inline Rehearsal::Step Rehearsal::step_to(const Board& child, const Board& board) {
  const bool again = child.mover() == board.mover();
  return {.gain = seed_value * ((again ? child.lead() : -child.lead()) - board.lead()),
          .again = again};
}

/// Whether the move gains what is wanted, if its line ends here.
inline std::optional<bool> Rehearsal::settles(const detail::Children::Child& child, Step step,
                                              int wanted) const {
  const int seeds = child.end ? 0 : child.board.seeds_in_play();
  if (step.gain - seed_value * seeds >= wanted || step.gain + seed_value * seeds < wanted) {
    return step.gain >= wanted;
  }
  if (seeds > horizon_) {
    return std::nullopt;
  }
  const int future = ordering_.evaluation().future_gain(child.board);
  return step.gain + (step.again ? future : -future) >= wanted;
}

inline bool Rehearsal::follow(const Board& child, Step step, int wanted, std::size_t ply) {
  return step.again ? can_gain(child, wanted - step.gain, ply)
                    : !can_gain(child, step.gain - wanted + 1, ply);
}

/// It means nothing once there have been too many nodes.
bool Rehearsal::can_gain(const Board& board, int wanted, std::size_t ply) {
  if (count_node_()) {
    most_nodes_ = 0;
  }
  if (++nodes_ > most_nodes_) {
    return false;
  }
  if (ply == levels_.size()) {
    levels_.push_back(std::make_unique<Level>());
  }
  detail::Children& children = levels_[ply]->children;
  std::vector<Step>& steps = levels_[ply]->steps;
  std::vector<std::uint32_t>& order = levels_[ply]->order;
  referee_->expand(board, children);
  steps.resize(children.room.size());
  order.resize(children.room.size());
  std::size_t count = 0;
  for (auto i = static_cast<std::uint32_t>(children.count); i-- > 0;) {
    steps[i] = step_to(children[i].board, board);
    if (const auto settled = settles(children[i], steps[i], wanted); !settled) {
      order[count++] = i;
    } else if (*settled) {
      return true;
    }
  }
  // A guess is paid for sooner than in a proof, since the lines here are short.
  const int height = board.seeds_in_play() - horizon_ + 4;
  for (std::size_t sorted = 0; sorted < count && count > 1; ++sorted) {
    const std::uint32_t i = order[sorted];
    steps[i].priority = ordering_.priority(children[i].board, i, steps[i].gain / seed_value,
                                           steps[i].again, height);
    insert_by_priority(order, sorted, i, steps);
  }
  return std::ranges::any_of(std::span(order).first(count), [&](std::uint32_t i) {
    return nodes_ <= most_nodes_ && follow(children[i].board, steps[i], wanted, ply + 1);
  });
}

}  // namespace mancala::engine
