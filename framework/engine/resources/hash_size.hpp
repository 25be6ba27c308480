#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <mancala/engine.hpp>

#include "resources/memory.hpp"

namespace mancala::engine {

/// The bytes for the hash table of any search or proof: eight for each node that it may visit
/// within its limits, on a game with that many positions worth keeping, and no more than `most`.
inline std::size_t hash_bytes(const Limits& limits, std::size_t most, double positions = 1e18) {
  constexpr double nodes_a_millisecond = megabyte / 96.0;
  double nodes = positions;
  if (limits.nodes) {
    nodes = std::min(nodes, static_cast<double>(*limits.nodes));
  } else if (limits.time) {
    nodes = std::min(nodes, nodes_a_millisecond * static_cast<double>(std::max<std::int64_t>(
                                                      limits.time->count(), 12)));
  } else if (limits.depth) {
    nodes = std::min(nodes, *limits.depth <= 10 ? 0x1p15 : 0x1p23);
  }
  return static_cast<std::size_t>(
      std::min(std::ceil(8 * std::max(nodes, 0x1p13)), static_cast<double>(most)));
}

}  // namespace mancala::engine
