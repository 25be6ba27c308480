#pragma once

#include <optional>

#include <mancala/policies/policy.hpp>

namespace mancala {

/// A move stops after this many laps. No relay that sows a store can come near it. One that
/// comes back to the same board is not played out: the framework works out where it would stop.
inline constexpr int max_laps = 10'000;

/// Which pit, if any, is lifted next when a handful ends in a pit. An empty one ends the move.
template <class P>
concept LapsPolicy = Policy<P> && requires(const P policy, const Board& board, Landing landing) {
  { policy.next_lift(board, landing) } -> std::same_as<std::optional<Place>>;
};

struct OneLap {
  static constexpr Axis axis = Axis::laps;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;
  static std::optional<Place> next_lift(const Board& /*board*/, Landing /*landing*/) {
    return std::nullopt;
  }
  static std::string describe() { return {}; }
};

struct Relay {
  static constexpr Axis axis = Axis::laps;
  static constexpr bool ignores_stores = true;
  static constexpr bool keeps_to_route = true;
  static std::optional<Place> next_lift(const Board& board, Landing landing) {
    return board.at(landing.place) > 1 ? std::optional(landing.place) : std::nullopt;
  }
  static std::string describe() {
    return "If the last seed falls in any pit that had seeds, lift that pit and sow "
           "on: a relay. If it falls in an empty pit, your turn ends.";
  }
};

}  // namespace mancala
