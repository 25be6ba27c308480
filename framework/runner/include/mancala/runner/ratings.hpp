#pragma once

#include <span>
#include <vector>

#include <mancala/runner/standings.hpp>

namespace mancala {

/// The games between two of several players, who are numbered from 0.
struct Meeting {
  std::size_t first = 0;
  std::size_t second = 0;
  double score = 0;     ///< The first's share of the points.
  double evidence = 0;  ///< From `Standings::evidence`.
};

/// The Elo ratings that best explain all the meetings together, with a mean of 0. Each interval is
/// for the distance from that mean. The work grows as the cube of `players`.
std::vector<Estimate> rate(std::size_t players, std::span<const Meeting> meetings);

}  // namespace mancala
