#pragma once

#include <string>
#include <string_view>

#include <mancala/game/game.hpp>
#include <mancala/game/summary.hpp>

namespace mancala::narration {

/// What a person with no name is called beside the computer.
inline constexpr std::string_view you = "You";

/// "Ama wins" or "You win", from "wins".
std::string does(std::string_view name, std::string_view verb);

/// The plain words, followed by the game's own if it has any.
std::string glossed(std::string_view plain, const std::string& own);
/// The text with the game's own word after the first use of each phrase that has one.
std::string with_own_words(std::string text, const Variant& variant);

/// "C", "North's pit 3" where both rows are numbered alike, or "the store".
std::string place_name(Spot spot, const Game& game);
/// "burnt" or "claimed (tuzdyk)".
std::string tell_closed_pit(const Variant& variant);

/// "left" or "right" on four rows, as the mover sees it; "forwards" or "backwards" on two.
std::string tell_way(Pick move);
/// Nothing if the game has one way only. With a seed from the hand, the side that is chosen need
/// not be the way that the seeds go.
std::string tell_choice_of_way(const Game& game, Pick choice, const Summary& move,
                               std::string_view separator);

}  // namespace mancala::narration
