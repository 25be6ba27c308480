#pragma once

#include <mancala/runner/survey.hpp>

namespace mancala::runner {

/// One that wins, if a long search of the earned moves finds one; or else the engine's choice. It
/// has no moves where both players start at once.
FirstTurn best_first_turn(const Variant& variant);

}  // namespace mancala::runner
