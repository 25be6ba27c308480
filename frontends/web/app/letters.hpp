#pragma once

#include <optional>
#include <string>

#include "saves/save_format.hpp"
#include "site.hpp"

namespace mancala::web {

// A game by link is a match between two people that has a `Letter`. The link holds its save.

/// The game that follows a finished one. It is the same game on every device that asks for it.
app::SavedMatch rematch_by_link(app::Profile& profile, const app::Match& finished);

/// The furthest copy of that game that is kept here.
std::optional<app::SavedMatch> kept_copy(app::Profile& profile, const app::Letter& letter);

/// Opens what a link holds: a friend's move, or else a game to look at. It asks before it seats
/// anyone, or takes a move of theirs that was not made here.
void open_link(Site& site, const std::string& text);

/// Joins a backup's game by link to the copy that is kept here. Returns false if there is none, or
/// the text is no such game.
bool join_backed_up_letter(Site& site, const std::string& text);

}  // namespace mancala::web
