#pragma once

#include <cstdint>

#include <mancala/runner/match.hpp>

#include "resources/random.hpp"

namespace mancala::runner {

/// Deals a schedule's openings. Each depends on all before it, so every shard draws them all.
class Openings {
 public:
  explicit Openings(const Schedule& schedule);

  /// Makes `game` the opening of that pair. Pairs must be asked for in rising order.
  void set_up(std::uint64_t pair, Game& game);

 private:
  const Schedule* schedule_;
  int length_;
  Game drawn_;
  std::uint64_t count_ = 0;
  detail::HashSet seen_;
};

}  // namespace mancala::runner
