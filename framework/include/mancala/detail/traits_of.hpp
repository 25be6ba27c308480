#pragma once

#include <algorithm>

#include <mancala/detail/steps.hpp>
#include <mancala/rules/traits.hpp>

namespace mancala::detail {

// A policy that sees the board is assumed to do anything with it, unless it promises otherwise.

template <class P>
concept never_sees_board =
    !has_hooks<P> &&
    (P::axis == Axis::setup || P::axis == Axis::store || P::axis == Axis::origin ||
     P::axis == Axis::opening || P::axis == Axis::closed_pits || P::axis == Axis::direction);

template <class P>
concept leaves_stores_alone = P::ignores_stores || never_sees_board<P>;

template <class P>
concept stays_on_route =
    P::keeps_to_route || (!has_hooks<P> && P::axis != Axis::laps && P::axis != Axis::turn);

template <class P>
concept has_fixed_start = P::is_fixed;

template <class P>
concept may_name_winner = requires(const P policy, const Board& board) {
  { policy.verdict(board, true) } -> std::same_as<Ruling>;
} || requires(const P policy) {
  { policy.on_repetition() } -> std::same_as<Ruling>;
} || requires(const P policy, const Board& board, const HandState& hand) {
  { policy.verdict_on_capture(board, hand) } -> std::same_as<Ruling>;
} || requires(const P policy, const Board& board, const HandState& hand) {
  { policy.verdict_on_move(board, hand) } -> std::same_as<Ruling>;
};

/// Whether a policy needs `HookedRules` on a board with no marks.
template <class P>
concept always_hooked = !FirstTurnPolicy<P> && (has_hooks<P> || P::axis == Axis::turn);

template <class P>
StoreRole store_role_of([[maybe_unused]] const P& policy) {
  // By their very types, since a policy that is derived from one may do more.
  if constexpr (std::same_as<P, SweepWhenStuck>) {
    return policy.majority_ends ? StoreRole::majority : StoreRole::none;
  } else if constexpr (std::same_as<P, MajorityWins>) {
    return StoreRole::majority;
  } else {
    return leaves_stores_alone<P> && !ReserveHook<P> ? StoreRole::none : StoreRole::any;
  }
}

template <class R>
Traits traits_of(const R& rules) {
  Traits traits{.stores_matter = false,
                .sows_store = route_of(rules).sows_store,
                .opens_together = rules.template on<Axis::opening>().opens_together(),
                .has_rounds = RoundsPolicy<PolicyOn<R, Axis::closed_pits>>,
                .closure = closure_of<R>,
                .rows = rows_of<R>,
                .ways = rules.template on<Axis::direction>().ways(),
                .names_winner = false,
                .stores_shrink = false,
                .start_varies = !has_fixed_start<PolicyOn<R, Axis::setup>>,
                .store_role = StoreRole::none};
  // Seeds that keep going forward through a store either advance in their row or are banked.
  traits.can_repeat = !traits.sows_store || traits.ways != Ways::forward;
  traits.has_hooks = traits.rows == 4 || traits.ways != Ways::forward;
  rules.each([&]<class P>(const P& policy) {
    traits.store_role = std::max(traits.store_role, store_role_of(policy));
    traits.can_repeat |= !stays_on_route<P> || ReserveHook<P>;
    traits.stores_matter |= !leaves_stores_alone<P> || ReserveHook<P>;
    traits.has_hooks |= always_hooked<P>;
    traits.names_winner |= may_name_winner<P>;
    traits.stores_shrink |= ReserveHook<P>;
  });
  if constexpr (rows_of<R> == 4) {
    traits.has_stores = traits.stores_shrink || !traits.names_winner ||
                        rules.template on<Axis::store>().uses_stores();
  }
  if constexpr (FreeSetupPolicy<PolicyOn<R, Axis::setup>>) {
    traits.may_be_arranged = rules.template on<Axis::setup>().may_be_arranged();
  }
  return traits;
}

}  // namespace mancala::detail
