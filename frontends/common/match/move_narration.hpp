#pragma once

#include <string>

#include <mancala/game/draft.hpp>

#include "match/match.hpp"

namespace mancala::app {

/// What happened in move number `count`, from 1, short of the game's end. A long move is summed up.
std::string tell_move(const Game& game, std::size_t count, const Names& names);
/// Where the last seed would fall if one player's legal choice were played, and what that would
/// earn.
std::string tell_preview(const Game& game, Move choice);
/// The same in a few words: "captures 4, ends in A3".
std::string tell_outcome(const Game& game, Move choice);

/// Why a good choice is good: "C captures 4 and earns another move."
std::string tell_hint(const Game& game, Move choice);

/// "Which way?", or an offer as a question.
std::string tell_question(const Game& game, const MoveDraft::Question& question);
/// "left" or "right" on four rows, as the mover sees it; "forwards" or "backwards" on two.
std::string tell_way(Move move);

/// The text with the game's own word after the first use of each phrase that has one.
std::string with_own_words(std::string text, const Variant& variant);
/// "burnt" or "claimed (tuzdyk)".
std::string tell_closed_pit(const Variant& variant);

}  // namespace mancala::app
