#pragma once

#include <mancala/game/record.hpp>

#include "record/scanner.hpp"

namespace mancala::ogn {

/// Takes in the result that the tag gives and the one after the moves, of which either may be
/// empty. Warns of one that a finished game contradicts; in an unfinished game it declares the
/// winner. Throws `InputError` if the two disagree.
void apply_results(Record& record, const Game& game, const Token& in_tag, const Token& at_end);

}  // namespace mancala::ogn
