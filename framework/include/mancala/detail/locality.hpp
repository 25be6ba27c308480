#pragma once

#include <mancala/detail/traits_of.hpp>
#include <mancala/policies/capture.hpp>
#include <mancala/policies/ending.hpp>
#include <mancala/policies/turn.hpp>

namespace mancala::detail {

// In some games a move depends on the other row only through its total and one pit, which lets an
// endgame table play each move once for a row, and not once for a board. Policies are known by
// their very types, since one that is derived from these may do more.

template <class P>
concept is_local =
    never_sees_board<P> || one_of<P, FacingPitCapture, Switched<FacingPitCapture>, EvenCapture,
                                  SweepWhenRowEmpties, EmptyRowTakesAll, PieRule>;

/// The pit of the other row that a local policy may look at, once a handful has been sown.
template <class P>
PitSet watched_by([[maybe_unused]] const Board& sown, [[maybe_unused]] Place landing) {
  if constexpr (std::derived_from<P, FacingPitCapture>) {
    return sown.holding(1).own().contains(landing) ? sown.facing(landing) : PitSet();
  } else if constexpr (std::same_as<P, EvenCapture>) {
    return PitSet(landing).opponent();
  } else {
    return {};
  }
}

}  // namespace mancala::detail
