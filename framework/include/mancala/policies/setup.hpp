#pragma once

#include <mancala/policies/policy.hpp>

namespace mancala {

struct BoardSize {
  int pits = 6;   ///< In each row.
  int seeds = 4;  ///< In each pit at the start.

  friend bool operator==(BoardSize, BoardSize) = default;
};

/// The most seeds with which every pit can start.
constexpr int most_seeds_in_a_pit(int pits) {
  return max_seeds / (2 * pits);
}

/// How many seeds a pit starts with.
template <class P>
concept SetupPolicy = Policy<P> && requires(const P policy, Side side, int pit, BoardSize size) {
  { policy.starting_seeds(side, pit, size) } -> std::same_as<int>;
};

struct EvenSetup {
  static constexpr Axis axis = Axis::setup;
  static int starting_seeds(Side /*side*/, int /*pit*/, BoardSize size) { return size.seeds; }
  static std::string describe() { return {}; }
};

}  // namespace mancala
