#pragma once

#include <optional>
#include <string>

#include "match/match.hpp"
#include "site.hpp"

namespace mancala::web {

// A game by link is a match between two people, with a few more tags. The link holds its save.

inline constexpr const char* letter_game_tag = "LinkGame";  ///< The same for both players.
inline constexpr const char* letter_side_tag = "LinkSide";  ///< Whose copy this is.
inline constexpr const char* letter_choice_tag =
    "LinkChoice";  ///< A secret choice that awaits the other's.

/// Makes a new match one that is played by link, with this device as South.
app::Match as_letter(app::Match match, Side own = Side::south);

/// The side that this device plays; nothing unless the match is by link.
std::optional<Side> letter_side(const app::Match& match);
/// The secret choice that one player has made, if both choose at once.
std::optional<Pick> sealed_choice(const app::Match& match);
/// Whether the player at this device has a choice to make.
bool is_own_turn(const app::Match& match);

/// Opens what a link holds: a friend's move, or else a game to look at.
void open_link(Site& site, const std::string& text);

}  // namespace mancala::web
