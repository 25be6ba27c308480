#pragma once

#include <mancala/game/record.hpp>
#include <mancala/runner/match.hpp>
#include <mancala/runner/pairing.hpp>

namespace mancala::runner {

/// The tags by which `standings` knows a game of a match, and its partner.
namespace match_tags {
inline constexpr const char* event = "mancala match";  ///< The value of `Event`.
inline constexpr const char* schedule = "Schedule";
inline constexpr const char* first_player = "FirstNamed";
// These follow `South` or `North`.
inline constexpr const char* entry = "Entry";
inline constexpr const char* name = "Name";
inline constexpr const char* version = "Version";
}  // namespace match_tags

/// The value of the tag that tells one schedule's games from another's.
std::string schedule_tag(const Schedule& schedule);

/// The game's record, followed by a blank line.
std::string record_text(const PlayedGame& played, const Pairing& pairing, const std::string& tag,
                        const std::optional<TimeControl>& clock);

/// A recorded game's number in its schedule, from 0.
std::uint64_t number_of(const Record& record);
/// Who played a side, from the tags.
Entrant entrant_in(const Record& record, Side side);
/// The side of the player whom the match named first.
Side first_named_in(const Record& record);
/// Nothing if the game is unfinished.
std::optional<Outcome> outcome_in(const Record& record, std::uint64_t pair, Side first);
MatchTerms terms_in(const Record& record);
/// Adds a recorded game to the standings, and to its loser's forfeits if it is one.
void count_in(Pairing& pairing, const Outcome& outcome, const Record& record);
/// What the termination of a forfeited game gives as the reason.
std::string reason_in(std::string_view termination);

}  // namespace mancala::runner
