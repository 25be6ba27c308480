#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

#include <mancala/engine.hpp>

namespace mancala::engine {

class Stopwatch {
 public:
  [[nodiscard]] std::chrono::duration<double> elapsed() const {
    return std::chrono::steady_clock::now() - start_;
  }
  [[nodiscard]] double seconds() const { return elapsed().count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// The effort that all the threads of one search spend together.
class Budget {
 public:
  Budget(const Limits& limits, std::stop_token stop) : limits_(limits), stop_(std::move(stop)) {}

  /// Counts nodes, and returns whether work must stop.
  bool spend(std::uint64_t nodes) {
    const std::uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    return ended_.load(std::memory_order_relaxed) || stop_.stop_requested() ||
           (limits_.nodes && total >= *limits_.nodes) ||
           (limits_.time && clock_.elapsed() >= *limits_.time);
  }

  /// How many nodes a thread may visit between calls of `spend`.
  [[nodiscard]] std::uint64_t batch() const {
    return limits_.nodes && *limits_.nodes < 100'000 ? 32 : 1024;
  }

  void end() { ended_ = true; }
  /// Replaces the limit of nodes, or of time, with one that is counted from now. No thread may be
  /// spending.
  void allow(std::optional<std::uint64_t> nodes) {
    limits_.nodes = nodes ? std::optional(nodes_ + *nodes) : std::nullopt;
  }
  void allow(Milliseconds time) {
    limits_.time = std::chrono::ceil<Milliseconds>(clock_.elapsed()) + time;
  }
  [[nodiscard]] const Limits& limits() const { return limits_; }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] double seconds() const { return clock_.seconds(); }

 private:
  Limits limits_;
  std::stop_token stop_;
  Stopwatch clock_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> ended_ = false;
};

}  // namespace mancala::engine
