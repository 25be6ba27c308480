#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include <mancala/engine.hpp>

#include "resources/memory.hpp"

namespace mancala::engine {

/// Proved bounds, shared by threads. It never mistakes one key for another: keys are scrambled one
/// to one, a bucket's index holds the top bits and an entry all the rest. An entry is one word, so
/// it cannot be torn.
class ProofTable {
 public:
  struct Key {
    std::uint64_t scrambled;
  };

  explicit ProofTable(std::size_t bytes)
      : memory_(Memory::zeroed(std::bit_floor(std::max(bytes, 2 * sizeof(Bucket))))),
        buckets_(memory_.as<Bucket>()),
        index_shift_(64 - std::countr_zero(buckets_.size())),
        spare_bits_(std::max(0, index_shift_ - check_bits)) {}

  /// Numbers must be below this.
  [[nodiscard]] std::uint64_t number_limit() const { return UINT64_MAX >> spare_bits_; }

  [[nodiscard]] Key key(std::uint64_t number) const {
    return {number * 0x9E3779B97F4A7C15U << spare_bits_};
  }

  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  /// For a key that is absent, bounds that say nothing.
  [[nodiscard]] Bounds find(Key key) const {
    const std::uint64_t wanted = check(key);
    std::uint64_t found = 0;
    for (std::uint64_t& slot : bucket(key)) {
      const std::uint64_t entry = read(slot);
      found = (entry ^ wanted) >> data_bits == 0 && entry != 0 ? entry : found;
    }
    return bounds_in(found);
  }

  /// Narrows what is known. When a bucket is full, the entry that took the least `work` goes.
  void store(Key key, Bounds bounds, std::uint64_t work) {
    const std::uint64_t wanted = check(key);
    auto effort = static_cast<std::uint64_t>(std::bit_width(work));
    std::uint64_t* victim = nullptr;
    std::uint64_t least_effort = UINT64_MAX;
    for (std::uint64_t& slot : bucket(key)) {
      const std::uint64_t entry = read(slot);
      if ((entry ^ wanted) >> data_bits == 0) {
        const Bounds known = bounds_in(entry);
        bounds = {std::max(bounds.lower, known.lower), std::min(bounds.upper, known.upper)};
        effort = std::max(effort, effort_in(entry));
        victim = &slot;
        break;
      }
      if (effort_in(entry) < least_effort) {
        least_effort = effort_in(entry);
        victim = &slot;
      }
    }
    std::atomic_ref(*victim).store(wanted | effort << 16U |
                                       static_cast<std::uint64_t>(bounds.lower + INT8_MAX) << 8U |
                                       static_cast<std::uint64_t>(INT8_MAX - bounds.upper),
                                   std::memory_order_relaxed);
  }

 private:
  using Bucket = std::array<std::uint64_t, 4>;
  static constexpr int data_bits = 22;
  static constexpr int check_bits = 64 - data_bits;

  static std::uint64_t read(std::uint64_t& slot) {
    return std::atomic_ref(slot).load(std::memory_order_relaxed);
  }
  static Bounds bounds_in(std::uint64_t entry) {
    return {static_cast<int>(entry >> 8U & 0xFFU) - INT8_MAX,
            INT8_MAX - static_cast<int>(entry & 0xFFU)};
  }
  static std::uint64_t effort_in(std::uint64_t entry) { return entry >> 16U & 0x3FU; }

  [[nodiscard]] std::uint64_t check(Key key) const {
    return key.scrambled >> spare_bits_ << data_bits;
  }
  [[nodiscard]] Bucket& bucket(Key key) const { return buckets_[key.scrambled >> index_shift_]; }

  Memory memory_;
  std::span<Bucket> buckets_;
  int index_shift_;
  int spare_bits_;
};

}  // namespace mancala::engine
