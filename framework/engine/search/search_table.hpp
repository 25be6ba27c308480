#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "resources/memory.hpp"

namespace mancala::engine {

/// What searches have found out, shared by threads without locks: a slot holds its entry and the
/// entry mixed with the key, so one that two threads tore apart matches no key.
class SearchTable {
 public:
  enum class Bound : std::uint8_t { lower, upper, exact };

  struct Entry {
    static constexpr int proved = UINT8_MAX;  ///< As a depth.

    int value;  ///< Within two million of 0.
    int depth;
    std::uint32_t move;  ///< In 24 bits, however the one who stores it likes.
    Bound bound;
  };

  explicit SearchTable(std::size_t bytes)
      : memory_(Memory::zeroed(std::bit_floor(std::max(bytes, sizeof(Bucket))))),
        buckets_(memory_.as<Bucket>()) {}

  /// Lets new entries push out those of earlier searches.
  void begin_search() { ++age_; }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }

  [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const {
    for (Slot& slot : bucket(key)) {
      const std::uint64_t data = read(slot.data);
      if ((read(slot.check) ^ data) == key) {
        return entry_in(data);
      }
    }
    return std::nullopt;
  }

  /// The first slot of a bucket keeps the deepest entry, and the second the latest.
  void store(std::uint64_t key, Entry entry) {
    Bucket& slots = bucket(key);
    const std::uint64_t kept = read(slots[0].data);
    const Entry old = entry_in(kept);
    const bool first = (read(slots[0].check) ^ kept) == key || (kept & 0xFFU) != age_ ||
                       old.depth <= entry.depth || old.depth == Entry::proved;
    Slot& slot = slots[first ? 0 : 1];
    const std::uint64_t data = data_of(entry) | age_;
    std::atomic_ref(slot.data).store(data, std::memory_order_relaxed);
    std::atomic_ref(slot.check).store(data ^ key, std::memory_order_relaxed);
  }

 private:
  struct Slot {
    std::uint64_t check;
    std::uint64_t data;
  };
  using Bucket = std::array<Slot, 2>;

  /// The lowest byte is left for the entry's age.
  static std::uint64_t data_of(Entry entry) {
    return static_cast<std::uint64_t>(entry.value) << 42U |
           static_cast<std::uint64_t>(entry.bound) << 40U | std::uint64_t{entry.move} << 16U |
           static_cast<std::uint64_t>(entry.depth) << 8U;
  }
  static Entry entry_in(std::uint64_t data) {
    return {static_cast<int>(static_cast<std::int64_t>(data) >> 42U),
            static_cast<int>(data >> 8U & 0xFFU),
            static_cast<std::uint32_t>(data >> 16U & 0xFFFFFFU),
            static_cast<Bound>(data >> 40U & 3U)};
  }

  static std::uint64_t read(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }
  [[nodiscard]] Bucket& bucket(std::uint64_t key) const {
    return buckets_[key & (buckets_.size() - 1)];
  }

  Memory memory_;
  std::span<Bucket> buckets_;
  std::uint8_t age_ = 0;
};

}  // namespace mancala::engine
