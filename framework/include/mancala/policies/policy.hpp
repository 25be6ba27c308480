#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <vector>

#include <mancala/board/board.hpp>

namespace mancala {

/// The questions that a game's rules answer, in the order in which a rule sheet takes them.
enum class Axis : std::uint8_t {
  setup,
  store,
  origin,
  laps,
  capture,
  legality,
  ending,
  opening,
  closed_pits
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

/// A data member of a policy that players may set, as in `name=value`.
template <class P, class T>
struct Option {
  struct Choice {
    std::string name;
    T value;
    std::string meaning;
  };

  std::string name;
  T P::* member;
  std::vector<Choice> choices;
};

}  // namespace mancala
