#pragma once

#include <concepts>
#include <optional>

#include <mancala/policies/questions.hpp>
#include <mancala/rules/traits.hpp>

namespace mancala {

/// What a policy tells the engine, which otherwise assumes the worst. It declares each as a
/// `static constexpr bool` or, if that depends on its settings, as a const function.
struct Promises {
  bool ignores_stores = false;  ///< It never reads a store.
  /// It lifts only the last seed's pit, and never turns the hand round.
  bool keeps_to_route = false;
  bool is_fixed = false;      ///< A set-up lays out the same start in every run.
  bool names_winner = false;  ///< It may give `Verdict::win`, `loss` or `draw`.
  bool hooks_rest = false;    ///< Under these settings, its hooks need not be asked.
  /// It reads the stores only to stop when one holds more than half.
  bool stops_at_majority = false;
  bool makes_no_offers = false;  ///< Its `after_handful` never offers a choice.
  /// Its `playable` goes by where a move's first handful would fall if it were sown forward.
  bool judges_first_handful = false;
};

namespace detail {

template <class P>
struct Unswitch {
  using Type = P;
};
template <class P>
struct Unswitch<Switched<P>> {
  using Type = P;
};
template <class P>
using Unswitched = typename Unswitch<P>::Type;

template <class P>
concept makes_own_promises = std::same_as<typename P::Promiser, Unswitched<P>>;

/// `promised::name(policy, ...)` is what a policy declares under that name, or else a blank.
namespace promised {

#define MANCALA_PROMISE(name, Type, holds)                                             \
  template <class P>                                                                   \
  Type name([[maybe_unused]] const P& policy, [[maybe_unused]] const auto&... about) { \
    if constexpr ((holds) && requires { policy.name(about...); }) {                    \
      return policy.name(about...);                                                    \
    } else if constexpr ((holds) && requires { policy.name; }) {                       \
      return policy.name;                                                              \
    }                                                                                  \
    return {};                                                                         \
  }

MANCALA_PROMISE(ignores_stores, bool, true)
MANCALA_PROMISE(keeps_to_route, bool, true)
MANCALA_PROMISE(is_fixed, bool, true)
MANCALA_PROMISE(names_winner, bool, true)
MANCALA_PROMISE(hooks_rest, bool, true)
MANCALA_PROMISE(judges_first_handful, bool, true)

// A policy that is derived from a stock one may do more, so it does not inherit these finer ones.

MANCALA_PROMISE(stops_at_majority, std::optional<bool>, makes_own_promises<P>)
MANCALA_PROMISE(makes_no_offers, bool, makes_own_promises<P>)
/// Given the sown board and the landing: the pit of the other row, if any, that it looks at besides
/// that row's total. Tables are built far sooner when all say.
MANCALA_PROMISE(watches, std::optional<PitSet>, makes_own_promises<P>)
/// Given the sown board: the pits in which `after_seed` acts, if it looks at nothing but the seed's
/// pit and whether the hand is empty. A handful may then be sown in one step.
MANCALA_PROMISE(ripe_in_passing, std::optional<PitSet>, makes_own_promises<P>)
/// Given the board: pits from which its `judge` forbids every move, so that none is tried.
MANCALA_PROMISE(forbidden_starts, PitSet, makes_own_promises<P>)

#undef MANCALA_PROMISE

}  // namespace promised

template <class P>
Promises promises_of(const P& policy) {
  const std::optional<bool> stops = promised::stops_at_majority(policy);
  return {.ignores_stores = stops ? !*stops : promised::ignores_stores(policy),
          .keeps_to_route = promised::keeps_to_route(policy),
          .is_fixed = promised::is_fixed(policy),
          .names_winner = promised::names_winner(policy),
          .hooks_rest = promised::hooks_rest(policy),
          .stops_at_majority = stops.value_or(false),
          .makes_no_offers = promised::makes_no_offers(policy),
          .judges_first_handful = promised::judges_first_handful(policy)};
}

}  // namespace detail

}  // namespace mancala
