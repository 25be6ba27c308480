#include "tables/layer_graph.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace mancala::engine {
namespace {

constexpr std::size_t rows_in_a_job = 8;
constexpr std::size_t boards_in_a_batch = 32;

/// Plays the moves of a few boards before any is followed, so that memory is waited for but once.
class Mover {
 public:
  struct Step {
    std::uint32_t from;
    std::uint64_t to;  ///< A number in the whole table. The end of the game is the empty board.
    int gain;
    bool turns;
  };

  Mover(const Layer& layer, bool ignores_majority)
      : layer_(&layer), ignores_majority_(ignores_majority) {}

  void play(std::uint32_t index, const Board& board) {
    Board settled = board;
    const std::optional<Winner> end = layer_->referee->settle(settled, nullptr);
    if (end.has_value() || settled.mover() != board.mover()) {
      add(index, settled, end.has_value());
      return;
    }
    layer_->referee->expand(board, children_);
    if (children_.count > LayerGraph::most_moves) {
      throw std::runtime_error("a position has too many moves for an endgame table");
    }
    for (const auto& [child, move, ending] : children_) {
      // The stores began empty, so a majority means nothing. The pits say whether play would go on.
      add(index, child, ending.has_value() && !ignores_majority_);
    }
  }

  std::vector<Step> steps;

 private:
  void add(std::uint32_t index, const Board& child, bool is_over) {
    const bool turns = child.mover() == Side::north;
    steps.push_back({index, is_over ? 0 : layer_->numbering.number(child),
                     turns ? -child.lead() : child.lead(), turns});
  }

  const Layer* layer_;
  bool ignores_majority_;
  detail::Children children_;
};

/// Calls `on_batch` with a few of the layer's boards at a time, and the steps from them.
void for_each_batch(const Layer& layer, bool ignores_majority, double progress,
                    const auto& on_batch) {
  std::vector<std::pair<int, std::size_t>> jobs;
  for (int own = 0; own <= layer.seeds; ++own) {
    for (std::size_t rank = 0; rank < layer.rows_of(own).size(); rank += rows_in_a_job) {
      jobs.emplace_back(own, rank);
    }
  }
  layer.share(jobs.size(), [&](int thread) {
    return [&, thread, mover = Mover(layer, ignores_majority),
            boards = std::vector<Board>()](std::uint64_t job) mutable {
      const auto [own, first_rank] = jobs[job];
      const std::vector<Board>& near = layer.rows_of(own);
      const std::vector<Board>& far = layer.rows_of(layer.seeds - own);
      auto index = static_cast<std::uint32_t>(layer.numbering.first_with(own, layer.seeds - own) -
                                              layer.first + first_rank * far.size());
      const auto flush = [&] {
        on_batch(boards, mover.steps);
        boards.clear();
        mover.steps.clear();
      };
      for (const Board& row :
           std::span(near).subspan(first_rank, std::min(rows_in_a_job, near.size() - first_rank))) {
        for (const Board& other : far) {
          mover.play(index++, boards.emplace_back(Numbering::joined(row, other)));
          if (boards.size() == boards_in_a_batch) {
            flush();
          }
        }
      }
      flush();
      if (thread == 0) {
        layer.report(progress + 0.2 * index / static_cast<double>(layer.size));
      }
    };
  });
}

}  // namespace

LayerGraph::LayerGraph(const Layer& layer, bool ignores_majority, const OnBoard& on_board)
    : offset_memory_(Memory::zeroed((layer.size + 1) * sizeof(std::uint16_t))),
      offsets_(offset_memory_.as<std::uint16_t>()) {
  count_sources(layer, ignores_majority, on_board);
  source_memory_ = Memory::zeroed((lay_out() + 1) * sizeof(State));
  sources_ = source_memory_->as<State>();
  list_sources(layer, ignores_majority);
}

void LayerGraph::count_sources(const Layer& layer, bool ignores_majority, const OnBoard& on_board) {
  for_each_batch(layer, ignores_majority, 0,
                 [&](std::span<const Board> boards, std::span<const Mover::Step> steps) {
                   for (const Mover::Step& step : steps) {
                     __builtin_prefetch(step.to < layer.first
                                            ? static_cast<const void*>(&layer.values[2 * step.to])
                                            : &offsets_[step.to - layer.first]);
                   }
                   auto step = steps.begin();
                   for (Board board : boards) {
                     const std::uint32_t index = step->from;
                     int moves = 0;
                     int for_mover = no_exit;
                     int for_other = layer.seeds;
                     for (; step != steps.end() && step->from == index; ++step) {
                       if (step->to >= layer.first) {
                         ++moves;
                         std::atomic_ref(offsets_[step->to - layer.first])
                             .fetch_add(1, std::memory_order_relaxed);
                       } else {
                         const auto mine = 2 * step->to + static_cast<std::uint64_t>(step->turns);
                         for_mover = std::max(for_mover, step->gain + layer.values[mine]);
                         for_other = std::min(for_other, -step->gain + layer.values[mine ^ 1U]);
                       }
                     }
                     layer.values[2 * (layer.first + index)] = static_cast<std::int8_t>(for_mover);
                     layer.values[2 * (layer.first + index) + 1] =
                         static_cast<std::int8_t>(for_other);
                     layer.referee->end_by_repetition(board, nullptr);
                     on_board(index, moves, board.lead());
                   }
                 });
}

/// Turns each count into the end of that board's list, which is then filled backwards.
std::uint64_t LayerGraph::lay_out() {
  std::uint64_t total = 0;
  block_starts_.reserve(offsets_.size() / block + 1);
  for (std::size_t index = 0; index < offsets_.size(); ++index) {
    if (index % block == 0) {
      block_starts_.push_back(total);
    }
    total += offsets_[index];
    if (total - block_starts_.back() > UINT16_MAX) {
      throw std::runtime_error("too many moves lead to one position for an endgame table");
    }
    offsets_[index] = static_cast<std::uint16_t>(total - block_starts_.back());
  }
  return total;
}

void LayerGraph::list_sources(const Layer& layer, bool ignores_majority) {
  for_each_batch(
      layer, ignores_majority, 0.2,
      [&](std::span<const Board> /*boards*/, std::vector<Mover::Step>& steps) {
        std::erase_if(steps, [&](const Mover::Step& step) { return step.to < layer.first; });
        for (Mover::Step& step : steps) {
          step.to -= layer.first;
          __builtin_prefetch(&offsets_[step.to]);
          __builtin_prefetch(&block_starts_[step.to / block]);
        }
        for (Mover::Step& step : steps) {
          step.to = block_starts_[step.to / block] +
                    std::atomic_ref(offsets_[step.to]).fetch_sub(1, std::memory_order_relaxed) - 1;
          __builtin_prefetch(&sources_[step.to]);
        }
        for (const Mover::Step& step : steps) {
          sources_[step.to] = 2 * step.from + (step.turns ? 1 : 0);
        }
      });
}

}  // namespace mancala::engine
