#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <mancala/policies/questions.hpp>

namespace mancala {

// Games in which the hand looks at the pit after its last seed.

struct NextPitRelay {
  static constexpr Axis axis = Axis::laps;
  static constexpr bool ignores_stores = true;
  static constexpr bool makes_no_offers = true;
  using Promiser = NextPitRelay;

  /// It is a hook, and not `next_lift`, so that it comes before a `Relay`, as in some stored games.
  static std::optional<NextStep> after_handful(const Board& board, const HandState& hand) {
    const Place next = board.along(hand.place, hand.way);
    return board.at(next) > 0 ? std::optional(NextStep::lift(next, hand.way)) : std::nullopt;
  }

  static std::string describe() {
    return tr(
        "When your hand is empty, look at the next pit. If it has seeds, lift them and sow on.");
  }
};

struct PrizeBeyondGap {
  enum class Facing : std::uint8_t { never, always, with_prize };

  static constexpr Axis axis = Axis::capture;
  static constexpr bool ignores_stores = true;
  static constexpr bool makes_no_offers = true;
  using Promiser = PrizeBeyondGap;

  Facing facing = Facing::never;
  bool sows_on = false;
  bool chains = false;  ///< While gaps and prizes alternate, each prize is taken.

  bool during_relay = false;      ///< It is taken after any handful, and a relay goes on.
  bool needs_filled_pit = false;  ///< A last seed in an empty pit takes no prize.

  [[nodiscard]] std::optional<NextStep> after_handful(const Board& board,
                                                      const HandState& hand) const;
  [[nodiscard]] std::string describe() const;
  static Option<PrizeBeyondGap, Facing> facing_option();

  static Settings<PrizeBeyondGap> settings();
};

}  // namespace mancala
