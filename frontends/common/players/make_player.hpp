#pragma once

#include <mancala/runner/match.hpp>

#include "platform/folders.hpp"
#include "players/player_spec.hpp"

namespace mancala::app {

/// A player of a match. One that has no limits of its own gets these or, if they are empty and the
/// schedule has no clock, the usual ones. Throws `InputError` for a person.
PlayerSpec contestant(std::string_view entry, const Limits& limits, const Schedule& schedule,
                      const Roster& roster = {});
std::string name_in_results(const PlayerSpec& spec);

/// What Hard, or a level, plays with.
Equipment equipment_for(const PlayerSpec& spec, const Variant& variant, const Folders& folders);

/// What a player takes from this machine besides the program, so that results tell such players
/// apart. It follows the player's name.
std::string equipment_in_results(const PlayerSpec& spec, const Variant& variant,
                                 const Folders& folders);

/// For a player that is not a person. It, or what it returns, throws `InputError` if an engine's
/// program, an evaluation's file or a name in the roster is not to be had.
MakePlayer player_maker(const PlayerSpec& spec, const Variant& variant, const Folders& folders,
                        const Roster& roster = {});

}  // namespace mancala::app
