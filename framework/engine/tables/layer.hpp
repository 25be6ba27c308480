#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include <mancala/detail/referee.hpp>

#include "resources/parallel.hpp"
#include "tables/endgame_table.hpp"

namespace mancala::engine {

/// The boards with one number of seeds in play, and a way to share work on them between threads.
class Layer {
 public:
  /// `values` is the whole table's; progress is reported as a share of it.
  Layer(const Variant& played, const EndgameTable::Build& build, int in_play,
        std::span<std::int8_t> table)
      : referee(&played.detail_referee()),
        numbering(played.size().pits),
        seeds(in_play),
        first(numbering.count_up_to(seeds - 1)),
        size(numbering.count_up_to(seeds) - first),
        values(table),
        build_(&build) {
    for (int own = 0; own <= seeds; ++own) {
      rows_.push_back(numbering.rows_of(own));
    }
  }

  [[nodiscard]] const std::vector<Board>& rows_of(int own) const {
    return rows_[static_cast<std::size_t>(own)];
  }

  /// As `Numbering::board`, but sooner.
  [[nodiscard]] Board board(std::uint64_t number) const {
    int own = seeds;
    while (numbering.first_with(own, seeds - own) > number) {
      --own;
    }
    const std::vector<Board>& far = rows_of(seeds - own);
    const std::uint64_t place = number - numbering.first_with(own, seeds - own);
    return Numbering::joined(rows_of(own)[place / far.size()], far[place % far.size()]);
  }

  /// The empty board's layer is always finished.
  [[nodiscard]] bool is_stopped() const { return seeds > 0 && build_->stop.stop_requested(); }

  /// Call it on the thread that began the build.
  void report(double done) const {
    if (build_->on_progress) {
      build_->on_progress((static_cast<double>(first) + done * static_cast<double>(size)) /
                          static_cast<double>(numbering.count_up_to(build_->seeds)));
    }
  }

  /// Each thread calls `make_worker(thread)` once, and the result with the numbers of its jobs.
  void share(std::uint64_t jobs, const auto& make_worker) const {
    constexpr std::uint64_t least_size_for_threads = 1U << 14U;
    std::atomic<std::uint64_t> next = 0;
    in_parallel(size > least_size_for_threads ? useful_threads(build_->threads) : 1,
                [&](int thread) {
                  auto work = make_worker(thread);
                  for (std::uint64_t job = next++; job < jobs && !is_stopped(); job = next++) {
                    work(job);
                  }
                });
  }

  const detail::Referee* referee;
  Numbering numbering;
  int seeds;
  std::uint64_t first;
  std::uint64_t size;
  std::span<std::int8_t> values;

 private:
  const EndgameTable::Build* build_;
  std::vector<std::vector<Board>> rows_;
};

/// Each works out a layer's values from those below it, unless it is stopped.
void fill_exact(const Layer& layer);
void fill_claims(const Layer& layer);
void fill_guarantees(const Layer& layer, bool ignores_majority);

/// About how much memory `fill_guarantees` needs besides the table.
std::uint64_t bytes_to_fill_guarantees(const Variant& variant, int seeds);

}  // namespace mancala::engine
