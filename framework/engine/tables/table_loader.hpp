#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "tables/table_cache.hpp"

namespace mancala::engine {

/// Checks a cached table on another thread, once, for any number of searches. Destroying it stops
/// that work at once.
class TableLoader {
 public:
  TableLoader(const TableCache& cache, const Variant& variant, std::uint64_t most_bytes)
      : thread_([=, this](const std::stop_token& stop) {
          auto found = cache.find(variant, most_bytes, stop);
          const std::scoped_lock lock(mutex_);
          table_ = std::move(found);
          done_ = true;
          changed_.notify_all();
        }) {}

  /// Returns when the work is done, `patience` has run out or `stop` is requested.
  void wait(std::chrono::milliseconds patience, const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop, patience, [this] { return done_; });
  }

  /// Null if there is none, or it is not ready.
  [[nodiscard]] std::shared_ptr<const EndgameTable> table() const {
    const std::scoped_lock lock(mutex_);
    return table_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  std::shared_ptr<const EndgameTable> table_;
  bool done_ = false;
  std::jthread thread_;
};

}  // namespace mancala::engine
