#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <mancala/board/board.hpp>
#include <mancala/policies/option.hpp>
#include <mancala/policies/reason.hpp>

namespace mancala {

/// The questions that a game's rules answer.
enum class Axis : std::uint8_t {
  setup,
  store,
  origin,
  laps,
  capture,
  legality,
  ending,
  opening,
  closed_pits,
  direction,
  turn,
  hand  ///< Any number of policies that are made only of hooks.
};

/// What every policy has: its axis, and its rule in plain words (empty for "nothing to say").
template <class P>
concept Policy = std::semiregular<P> && requires(const P policy) {
  { P::axis } -> std::convertible_to<Axis>;
  { policy.describe() } -> std::convertible_to<std::string>;
};

/// Where a handful's last seed fell.
struct Landing {
  Place place{};
  bool fed_store = false;  ///< Whether this move has dropped a seed in the mover's store.
};

/// A policy with this member is passed over, wording and all, while it says false. That is for
/// captures, laps, legality, turns and hooks.
template <class P>
concept SwitchablePolicy = requires(const P policy) {
  { policy.is_in_force() } -> std::same_as<bool>;
};

/// Gives a policy a switch.
template <class P>
struct Switched : P {
  bool in_force = true;

  static Switched off(const P& policy = {}) { return {policy, false}; }
  [[nodiscard]] bool is_in_force() const { return in_force; }

  /// The option `name=on|off`.
  static Option<Switched, bool> option(std::string name, std::string when_on,
                                       std::string when_off) {
    return {std::move(name),
            &Switched::in_force,
            {{"on", true, std::move(when_on)}, {"off", false, std::move(when_off)}}};
  }
};

}  // namespace mancala
