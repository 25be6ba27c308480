#pragma once

#include <optional>

#include <mancala/policies/questions.hpp>

namespace mancala {

struct OneLap {
  static constexpr Axis axis = Axis::laps;
  static constexpr std::string_view summary = "A move is one handful.";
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
