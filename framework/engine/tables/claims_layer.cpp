#include <algorithm>
#include <atomic>
#include <memory>
#include <vector>

#include "tables/claims.hpp"
#include "tables/layer.hpp"

namespace mancala::engine {

namespace {

constexpr std::int8_t not_worked_out = INT8_MIN;
constexpr std::uint64_t boards_in_a_job = 256;

/// Works out each value when it is first needed. Two threads that do so at once write the same
/// byte.
class ClaimsFiller {
 public:
  explicit ClaimsFiller(const Layer& layer) : layer_(&layer) {}

  /// The mover's future gain, on a board whose stores are empty.
  int gain(const Board& board, std::size_t level) {
    if (!Claims::are_numbered(board.closed())) {
      return work_out(board, level);
    }
    const std::uint64_t index =
        layer_->numbering.number(board) * Claims::count(board.pits()) + Claims::number(board);
    const std::atomic_ref value(layer_->values[index]);
    if (value.load(std::memory_order_relaxed) == not_worked_out) {
      value.store(static_cast<std::int8_t>(work_out(board, level)), std::memory_order_relaxed);
    }
    return value.load(std::memory_order_relaxed);
  }

 private:
  int work_out(const Board& board, std::size_t level) {
    Board settled = board;
    if (layer_->referee->settle(settled, nullptr).has_value()) {
      return settled.seen_by(board.mover()).lead();
    }
    if (level == levels_.size()) {
      levels_.push_back(std::make_unique<detail::Children>());
    }
    detail::Children& children = *levels_[level];
    layer_->referee->expand(settled, children);
    int best = -max_seeds;
    // The stores began empty, so an ending by majority means nothing. The pits say whether play
    // goes on.
    for (const detail::Children::Child& child : children) {
      Board rest = child.board;
      rest.add(Place::own_store(), -rest.at(Place::own_store()));
      rest.add(Place::opponent_store(), -rest.at(Place::opponent_store()));
      const int margin =
          child.board.lead() + (rest.seeds_in_play() > 0 ? gain(rest, level + 1) : 0);
      best = std::max(best, rest.mover() == settled.mover() ? margin : -margin);
    }
    return settled.mover() == board.mover() ? best : -best;
  }

  const Layer* layer_;
  std::vector<std::unique_ptr<detail::Children>> levels_;
};

}  // namespace

void fill_claims(const Layer& layer) {
  const int pits = layer.rows_of(0).front().pits();
  const std::size_t width = Claims::count(pits);
  std::ranges::fill(layer.values.subspan(layer.first * width, layer.size * width), not_worked_out);
  const std::uint64_t jobs = (layer.size + boards_in_a_job - 1) / boards_in_a_job;
  layer.share(jobs, [&](int thread) {
    return [&, thread, filler = ClaimsFiller(layer)](std::uint64_t job) mutable {
      for (std::uint64_t i = job * boards_in_a_job;
           i < std::min(layer.size, (job + 1) * boards_in_a_job); ++i) {
        const Board open = layer.board(layer.first + i);
        for (std::size_t claims = 0; claims < width; ++claims) {
          if (const PitSet closed = Claims::pits_of(claims, pits);
              (closed & open.filled()).empty()) {
            Board board = open;
            for (const Place pit : closed) {
              board.close(pit);
            }
            filler.gain(board, 0);
          }
        }
      }
      if (thread == 0) {
        layer.report(static_cast<double>(job) / static_cast<double>(jobs));
      }
    };
  });
}

}  // namespace mancala::engine
