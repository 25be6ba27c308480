#pragma once
#include <mancala/game/record.hpp>
#include <mancala/runner/match.hpp>

#include "runner/pairing.hpp"

namespace mancala::cli {

/// The tags by which `standings` knows a game of a match, and its partner.
namespace match_tags {
inline constexpr const char* event = "mancala match";  ///< The value of `Event`.
inline constexpr const char* schedule = "Schedule";
inline constexpr const char* first_player = "FirstNamed";
// These follow `South` or `North`.
inline constexpr const char* entry = "Entry";
inline constexpr const char* name = "Name";
}  // namespace match_tags

/// The value of the tag that tells one schedule's games from another's.
std::string schedule_tag(const Schedule& schedule);

/// The game's record, followed by a blank line.
std::string record_text(const PlayedGame& played, const Pairing& pairing, const std::string& tag,
                        const std::optional<TimeControl>& clock);

/// A recorded game's number in its schedule, from 0.
std::uint64_t number_of(const Record& record);

}  // namespace mancala::cli
