#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <mancala/policies/capture.hpp>
#include <mancala/policies/closed_pits.hpp>
#include <mancala/policies/ending.hpp>
#include <mancala/policies/laps.hpp>
#include <mancala/policies/legality.hpp>
#include <mancala/policies/opening.hpp>
#include <mancala/policies/origin.hpp>
#include <mancala/policies/setup.hpp>
#include <mancala/policies/store.hpp>

// Checks a list of policies and fills in the axes that it leaves out.
namespace mancala::detail {

template <class P, class... List>
concept one_of = (std::same_as<P, List> || ...);

template <class P, Axis axis>
concept on_axis = P::axis == axis;

template <Axis axis, class... List>
inline constexpr int count_on = (0 + ... + int{on_axis<List, axis>});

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
    static_assert(RepetitionPolicy<P> || !requires { &P::on_repetition; });
  } else if constexpr (on_axis<P, Axis::opening>) {
    static_assert(OpeningPolicy<P>);
  } else if constexpr (on_axis<P, Axis::closed_pits>) {
    static_assert(ClosedPitsPolicy<P>);
    static_assert(RoundsPolicy<P> ||
                  !(requires { &P::next_round; } || requires { &P::winner_starts; }));
  }
  return true;
}

template <class P, class... List>
concept shares_axis = !on_axis<P, Axis::capture> && count_on<P::axis, List...> > 1;

template <class... List>
constexpr bool check_policies() {
  static_assert((check_policy<List>() && ...));
  static_assert(count_on<Axis::store, List...> > 0, "Rules need a StorePolicy");
  static_assert(count_on<Axis::ending, List...> > 0, "Rules need an EndingPolicy");
  static_assert(!(shares_axis<List, List...> || ...),
                "Rules take one policy for each axis; only captures combine");
  return true;
}

template <class Default, class... List>
using UnlessNamed =
    std::conditional_t<count_on<Default::axis, List...> == 0, std::tuple<Default>, std::tuple<>>;

template <class... List>
using WithDefaults = decltype(std::tuple_cat(
    std::tuple<List...>(), UnlessNamed<EvenSetup, List...>(), UnlessNamed<SowOnward, List...>(),
    UnlessNamed<OneLap, List...>(), UnlessNamed<AnyFilledPit, List...>(),
    UnlessNamed<TakeTurns, List...>(), UnlessNamed<NoClosedPits, List...>()));

template <Axis axis, class Tuple>
inline constexpr std::size_t first_on = 0;

template <Axis axis, class First, class... Rest>
inline constexpr std::size_t first_on<axis, std::tuple<First, Rest...>> =
    on_axis<First, axis> ? 0 : 1 + first_on<axis, std::tuple<Rest...>>;

/// The paragraphs that are not empty, sorted by axis.
std::vector<std::string> in_axis_order(std::vector<std::pair<Axis, std::string>> paragraphs);

}  // namespace mancala::detail
