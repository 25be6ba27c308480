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
  int least = 2;  ///< Counting the last seed.
  int most = max_seeds;
  AtCapture capture_rule = AtCapture::ignored;

  [[nodiscard]] std::optional<Place> next_lift(const Board& board, Landing landing) const {
    const int seeds = board.at(landing.place);
    return seeds >= least && seeds <= most ? std::optional(landing.place) : std::nullopt;
  }
  [[nodiscard]] AtCapture at_capture() const { return capture_rule; }

  [[nodiscard]] std::string describe() const;
  static Settings<Relay> settings();
};

}  // namespace mancala
