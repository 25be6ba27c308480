#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "tables/layer.hpp"
#include "tables/row_filler.hpp"

namespace mancala::engine {
namespace {

constexpr std::int8_t unknown = INT8_MIN;
constexpr std::size_t boards_in_a_job = 4096;

/// Plays one board at a time, and first works out any unknown board that follows it. Threads may
/// work out one value twice, and then write the same byte.
class BoardFiller {
 public:
  explicit BoardFiller(const Layer& layer)
      : layer_(&layer),
        referee_(layer.referee),
        numbering_(layer.numbering),
        values_(layer.values.data()) {}

  /// A board from the numbering may be one that the ending stops or passes.
  void ensure(std::uint64_t number) {
    if (known(number) == unknown) {
      Board board = layer_->board(number);
      const bool over = referee_->settle(board, nullptr).has_value();
      const int gain = over ? board.lead() : best_gain(board, 0);
      record(number, board.mover() == Side::south ? gain : -gain);
    }
  }

 private:
  [[nodiscard]] int known(std::uint64_t number) const {
    return std::atomic_ref(values_[number]).load(std::memory_order_relaxed);
  }

  int record(std::uint64_t number, int gain) {
    std::atomic_ref(values_[number])
        .store(static_cast<std::int8_t>(gain), std::memory_order_relaxed);
    return gain;
  }

  int best_gain(const Board& board, std::size_t level) {
    if (level == levels_.size()) {
      levels_.push_back(std::make_unique<detail::Children>());
    }
    detail::Children& children = *levels_[level];
    referee_->expand(board, children);
    int best = INT8_MIN - max_seeds;
    for (const auto& [child, move, end] : children) {
      int margin = child.lead();
      if (!end && child.has_marks()) [[unlikely]] {
        margin += best_gain(child, level + 1);  // It has no number.
      } else if (!end) {
        const std::uint64_t number = numbering_.number(child);
        const int gain = known(number);
        margin += gain != unknown ? gain : record(number, best_gain(child, level + 1));
      }
      best = std::max(best, child.mover() == board.mover() ? margin : -margin);
    }
    return best - board.lead();
  }

  const Layer* layer_;
  const detail::Referee* referee_;
  Numbering numbering_;
  std::int8_t* values_;
  std::vector<std::unique_ptr<detail::Children>> levels_;
};

std::span<std::int8_t> values_with(const Layer& layer, int own) {
  const Numbering& numbering = layer.numbering;
  return layer.values.subspan(numbering.first_with(own, layer.seeds - own),
                              numbering.count_rows(own) * numbering.count_rows(layer.seeds - own));
}

}  // namespace

void fill_exact(const Layer& layer) {
  std::atomic<std::uint64_t> done = 0;
  const auto count = [&](int thread, std::uint64_t boards) {
    done += boards;
    if (thread == 0) {
      layer.report(static_cast<double>(done) / static_cast<double>(layer.size));
    }
  };
  // The most even rows have the most boards, so they go first.
  const int half = layer.seeds / 2;
  std::vector<std::atomic<bool>> is_left(static_cast<std::size_t>(half) + 1);
  layer.share(is_left.size(), [&](int thread) {
    return [&, thread](std::uint64_t job) {
      const int own = half - static_cast<int>(job);
      if (fill_by_rows(layer, own)) {
        count(thread, values_with(layer, own).size() * (2 * own == layer.seeds ? 1 : 2));
      } else {
        is_left[job] = true;
        std::ranges::fill(values_with(layer, own), unknown);
        std::ranges::fill(values_with(layer, layer.seeds - own), unknown);
      }
    };
  });
  std::vector<std::span<std::int8_t>> jobs;
  for (int own = 0; own <= layer.seeds; ++own) {
    if (is_left[static_cast<std::size_t>(half - std::min(own, layer.seeds - own))]) {
      for (auto left = values_with(layer, own); !left.empty();
           left = left.subspan(jobs.back().size())) {
        jobs.push_back(left.first(std::min(left.size(), boards_in_a_job)));
      }
    }
  }
  layer.share(jobs.size(), [&](int thread) {
    return [&, thread, filler = BoardFiller(layer)](std::uint64_t job) mutable {
      for (const std::int8_t& value : jobs[job]) {
        filler.ensure(static_cast<std::uint64_t>(&value - layer.values.data()));
      }
      count(thread, jobs[job].size());
    };
  });
}

}  // namespace mancala::engine
