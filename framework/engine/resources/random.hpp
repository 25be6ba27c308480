#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <mancala/board/place.hpp>

namespace mancala::engine {

/// SplitMix64. Unlike the standard distributions, it gives the same choices on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  /// One of many independent streams for a seed.
  Random(std::uint64_t seed, std::uint64_t stream)
      : state_(Random(Random(seed).next() + stream).next()) {}

  /// As a seed, it goes on from here.
  [[nodiscard]] std::uint64_t state() const { return state_; }

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27U) * 0x94D049BB133111EBU;
    return z ^ z >> 31U;
  }

  std::size_t below(std::size_t limit) {
    return static_cast<std::size_t>(static_cast<__uint128_t>(next()) * limit >> 64U);
  }

  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  Place pick(PitSet pits) {
    auto pit = pits.begin();
    for (std::size_t skip = below(static_cast<std::size_t>(pits.size())); skip > 0; --skip) {
      ++pit;
    }
    return *pit;
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace mancala::engine
