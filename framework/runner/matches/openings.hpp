#pragma once

#include <cstdint>
#include <unordered_set>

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
  /// The next opening. They grow longer when those of the present length run out.
  void draw();

  const Schedule* schedule_;
  int length_;
  Game drawn_;
  std::uint64_t count_ = 0;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace mancala::runner
