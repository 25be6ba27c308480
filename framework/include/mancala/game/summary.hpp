#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <mancala/rules/event.hpp>

namespace mancala {

/// What one player's hand did in a move, gathered from its events.
struct Summary {
  struct Pile {
    Spot pit;
    int seeds = 0;
  };

  std::vector<Pile> lifted{};  ///< One for each lap; empty if this player did not sow.
  int drops = 0;
  int stored = 0;   ///< Seeds dropped in the player's store.
  int drained = 0;  ///< Seeds that came to the player's store through a claimed pit.
  std::optional<Pile> landing{};
  std::vector<Pile> captured{};
  std::optional<Spot> claimed{};
  std::string_view why{};  ///< The reason for the capture or the refusal.
  bool refused = false;
  bool earned_move = false;
  bool cut_short = false;
  int swept = 0;

  [[nodiscard]] int seeds_captured() const;
};

Summary summarise(const Events& events, Side side);

}  // namespace mancala
