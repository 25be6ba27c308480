#include "tables/table_builder.hpp"

#include <algorithm>
#include <atomic>
#include <deque>

#include <mancala/detail/referee.hpp>

#include "resources/parallel.hpp"

namespace mancala::engine {
namespace {

constexpr std::int8_t unknown = INT8_MIN;
constexpr std::uint64_t chunk = 1U << 14U;

/// Memoised recursion. Threads may work out one value twice, and then write the same byte.
class Filler {
 public:
  Filler(const Variant& variant, std::span<std::int8_t> values)
      : referee_(&variant.detail_referee()), numbering_(variant.size().pits), values_(values) {}

  void fill(std::uint64_t first, std::uint64_t end) {
    Board board = numbering_.board(first);
    for (std::uint64_t number = first; number < end; ++number) {
      if (number > first) {
        numbering_.advance(board);
      }
      if (known(number) == unknown) {
        record(number, unsettled_gain(board));
      }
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

  /// A board from the numbering may be one that the ending stops or passes.
  int unsettled_gain(const Board& board) {
    Board settled = board;
    const bool over = is_over(referee_->settle(settled, nullptr));
    const int gain = over ? settled.lead() : best_gain(settled, 0);
    return settled.mover() == board.mover() ? gain : -gain;
  }

  int best_gain(const Board& board, std::size_t level) {
    if (level == levels_.size()) {
      levels_.emplace_back();
    }
    detail::Children& children = levels_[level];
    referee_->expand(board, children);
    int best = INT8_MIN - max_seeds;
    for (const auto& [child, move, end] : children) {
      int margin = child.lead();
      if (!is_over(end) && child.has_marks()) {
        margin += best_gain(child, level + 1);  // It has no number.
      } else if (!is_over(end)) {
        const std::uint64_t number = numbering_.number(child);
        const int gain = known(number);
        margin += gain != unknown ? gain : record(number, best_gain(child, level + 1));
      }
      best = std::max(best, child.mover() == board.mover() ? margin : -margin);
    }
    return best - board.lead();
  }

  const detail::Referee* referee_;
  Numbering numbering_;
  std::span<std::int8_t> values_;
  std::deque<detail::Children> levels_;
};

}  // namespace

int fill_table(const Variant& variant, const EndgameTable::Build& build,
               std::span<std::int8_t> values) {
  const Numbering numbering(variant.size().pits);
  int finished = build.smaller != nullptr ? std::min(build.smaller->seeds(), build.seeds) : -1;
  if (build.smaller != nullptr) {
    std::ranges::copy(build.smaller->values().first(numbering.count_up_to(finished)),
                      values.begin());
  }
  for (; finished < build.seeds; ++finished) {
    const std::uint64_t begin = numbering.count_up_to(finished);
    const std::uint64_t end = numbering.count_up_to(finished + 1);
    std::ranges::fill(values.subspan(begin, end - begin), unknown);
    std::atomic<std::uint64_t> next = begin;
    in_parallel(end - begin > chunk ? useful_threads(build.threads) : 1, [&](int thread) {
      Filler filler(variant, values);
      for (auto first = next.fetch_add(chunk); first < end; first = next.fetch_add(chunk)) {
        if (finished >= 0 && build.stop.stop_requested()) {
          return;
        }
        filler.fill(first, std::min(first + chunk, end));
        if (thread == 0 && build.on_progress) {
          build.on_progress(static_cast<double>(first) / static_cast<double>(values.size()));
        }
      }
    });
    if (finished >= 0 && build.stop.stop_requested()) {
      break;
    }
  }
  return finished;
}

}  // namespace mancala::engine
