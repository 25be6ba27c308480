#pragma once

#include "runner/schedule.hpp"

namespace mancala::cli {

/// The tags by which `standings` knows a game of a match, and its partner.
namespace match_tags {
inline constexpr const char* schedule = "Schedule";
inline constexpr const char* first_player = "FirstNamed";
}  // namespace match_tags

/// The game's record, followed by a blank line.
std::string record_text(const Schedule& schedule, const PlayedGame& played);

/// One line of JSON for each move.
std::string sample_lines(const PlayedGame& played);

}  // namespace mancala::cli
