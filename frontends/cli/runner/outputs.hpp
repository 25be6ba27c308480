#pragma once

#include "runner/schedule.hpp"

namespace mancala::cli {

/// The tags by which `standings` knows a game of a match, and its partner.
namespace match_tags {
inline constexpr const char* event = "mancala match";  ///< The value of `Event`.
inline constexpr const char* schedule = "Schedule";
inline constexpr const char* first_player = "FirstNamed";
}  // namespace match_tags

/// The game's record, followed by a blank line.
std::string record_text(const Schedule& schedule, const PlayedGame& played);

/// The text of a match's records without a last game that is cut short; any other text whole.
std::string_view whole_games(std::string_view text);
/// One line of JSON for each move.
std::string sample_lines(const PlayedGame& played);

}  // namespace mancala::cli
