#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

struct Highlights {
  std::vector<Spot> origins{};
  std::vector<Spot> landings{};
  std::optional<Spot> hint{};
  std::optional<Spot> target{};
};

/// A board and its players, as lines of at most 80 columns.
std::string draw_board(const Console& console, const Variant& variant, const Position& position,
                       const app::Names& names, const Highlights& highlights);

}  // namespace mancala::cli
