#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <mancala/detail/members.hpp>
#include <mancala/policies/capture.hpp>
#include <mancala/policies/closed_pits.hpp>
#include <mancala/policies/direction.hpp>
#include <mancala/policies/ending.hpp>
#include <mancala/policies/hooks.hpp>
#include <mancala/policies/laps.hpp>
#include <mancala/policies/legality.hpp>
#include <mancala/policies/opening.hpp>
#include <mancala/policies/origin.hpp>
#include <mancala/policies/setup.hpp>
#include <mancala/policies/store.hpp>
#include <mancala/policies/turn.hpp>

// Checks a list of policies and fills in the axes that it leaves out.
namespace mancala::detail {

template <class P, class... List>
concept one_of = (std::same_as<P, List> || ...);

template <class P, Axis axis>
concept on_axis = P::axis == axis;

template <Axis axis, class... List>
inline constexpr int count_on = (0 + ... + int{on_axis<List, axis>});

/// Whether it takes part in playing a move, beyond what its axis asks.
template <class P>
concept has_hooks = SeedHook<P> || HandfulHook<P> || TurnRoundHook<P> || ReserveHook<P> ||
                    CaptureVerdictHook<P> || MoveVerdictHook<P> || JudgeHook<P> || MarksHook<P>;

template <class P>
bool in_force(const P& policy) {
  if constexpr (SwitchablePolicy<P>) {
    return policy.is_in_force();
  }
  return true;
}

/// Each assertion names one concept, so that the compiler says which member is missing.
template <class P>
constexpr bool check_policy() {
  static_assert(requires { P::axis; }, "a Policy needs `static constexpr Axis axis`");
  if constexpr (on_axis<P, Axis::setup>) {
    static_assert(SetupPolicy<P>);

  } else if constexpr (on_axis<P, Axis::store>) {
    static_assert(StorePolicy<P>);
  } else if constexpr (on_axis<P, Axis::origin>) {
    static_assert(OriginPolicy<P>);
  } else if constexpr (on_axis<P, Axis::laps>) {
    static_assert(LapsPolicy<P>);
  } else if constexpr (on_axis<P, Axis::capture>) {
    static_assert(CapturePolicy<P>);
  } else if constexpr (on_axis<P, Axis::legality>) {
    static_assert(LegalityPolicy<P>);
  } else if constexpr (on_axis<P, Axis::ending>) {
    static_assert(EndingPolicy<P>);

  } else if constexpr (on_axis<P, Axis::opening>) {
    static_assert(OpeningPolicy<P>);
  } else if constexpr (on_axis<P, Axis::closed_pits>) {
    static_assert(ClosedPitsPolicy<P>);

  } else if constexpr (on_axis<P, Axis::direction>) {
    static_assert(DirectionPolicy<P>);
  } else if constexpr (on_axis<P, Axis::turn>) {
    static_assert(TurnPolicy<P>);
  } else if constexpr (on_axis<P, Axis::hand>) {
    static_assert(Policy<P>);
    static_assert(has_hooks<P>, "a policy of Axis::hand needs a hook from policies/hooks.hpp");
  }
  if constexpr (Policy<P>) {
    static_assert(sizeof(Members<P>) > 0);
  }
  return true;
}

template <class P, class... List>
concept shares_axis =
    !on_axis<P, Axis::capture> && !on_axis<P, Axis::hand> && count_on<P::axis, List...> > 1;

template <class... List>
constexpr bool check_policies() {
  static_assert((check_policy<List>() && ...));
  static_assert(count_on<Axis::store, List...> > 0, "Rules need a StorePolicy");
  static_assert(count_on<Axis::ending, List...> > 0, "Rules need an EndingPolicy");
  static_assert(!(shares_axis<List, List...> || ...),
                "Rules take one policy for each axis; only captures and hands combine");
  return true;
}

template <class Default, class... List>
using UnlessNamed =
    std::conditional_t<count_on<Default::axis, List...> == 0, std::tuple<Default>, std::tuple<>>;

template <class... List>
using WithDefaults = decltype(std::tuple_cat(
    std::tuple<List...>(), UnlessNamed<EvenSetup, List...>(), UnlessNamed<SowOnward, List...>(),
    UnlessNamed<OneLap, List...>(), UnlessNamed<AnyFilledPit, List...>(),
    UnlessNamed<TakeTurns, List...>(), UnlessNamed<NoClosedPits, List...>(),
    UnlessNamed<OneWay, List...>(), UnlessNamed<PlainTurns, List...>()));

template <Axis axis, class Tuple>
inline constexpr std::size_t first_on = 0;

template <Axis axis, class First, class... Rest>
inline constexpr std::size_t first_on<axis, std::tuple<First, Rest...>> =
    on_axis<First, axis> ? 0 : 1 + first_on<axis, std::tuple<Rest...>>;

/// The index of `P` or, failing that, of the first policy derived from it; the length if neither.
template <class P, class... List>
inline constexpr std::size_t index_of_kind = [] {
  const std::array<bool, sizeof...(List)> fits{
      (one_of<P, List...> ? std::same_as<P, List> : std::derived_from<List, P>)...};
  return static_cast<std::size_t>(std::ranges::find(fits, true) - fits.begin());
}();

/// The paragraphs that are not empty, in the order in which a rule sheet takes the axes.
std::vector<std::string> in_axis_order(std::vector<std::pair<Axis, std::string>> paragraphs);

}  // namespace mancala::detail
