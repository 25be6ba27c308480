#pragma once

#include <optional>
#include <string>

#include "match/match.hpp"
#include "terminal/console.hpp"

namespace mancala::cli {

/// What a prompt offers: "A-F or 1-6", or the playable pits where those are hard to see.
std::string tell_choices(const Game& game, Side side);
/// How a move is typed in this game, in a sentence or two.
std::string tell_how_to_move(const Variant& variant);

/// Reads a line that `MoveDraft::is_move`, and asks whatever it leaves open. Nothing if the player
/// goes back. Throws `InputError`.
std::optional<Pick> complete_choice(Console& console, const Game& game, const app::Names& names,
                                    Side side, std::string_view line);

}  // namespace mancala::cli
