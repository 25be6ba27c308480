#pragma once

#include <string>
#include <vector>

#include <mancala/game/game.hpp>

#include "wording/phrase_book.hpp"

namespace mancala::wording {

// The words that fill a phrase's blanks.

using Names = BySide<std::string>;

/// Sentences, with a space between each two. Empty ones are left out.
std::string paragraph(const std::vector<std::string>& sentences);

/// The plain words, followed by the game's own if it has any.
std::string glossed(std::string_view plain, const std::string& own);

/// The text with the game's own word after the first use of each phrase in `Words::others`.
std::string with_own_words(std::string text, const Variant& variant);

/// "C", "North's pit 3" where both rows are numbered alike, or "the store".
std::string place_name(Spot spot, const Variant& variant);

/// "burnt" or "claimed (tuzdyk)".
std::string tell_closed_pit(const Variant& variant);

/// "left" or "right" on four rows, as the mover sees it; "forwards" or "backwards" on two.
std::string tell_way(Pick move);

}  // namespace mancala::wording
