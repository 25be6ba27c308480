#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace mancala::ogn {

/// Every record has these, in this order.
inline constexpr std::array<std::string_view, 8> leading_tags{
    "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"};

/// Holds the comment before the first move, which some programs cannot read among the moves.
inline constexpr std::string_view preface_tag = "Preface";
/// What other programs call the players.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> player_tags{
    {{"White", "South"}, {"Black", "North"}, {"P1", "South"}, {"P2", "North"}}};

/// The other tags that the reader acts on, and so knows in any case.
inline constexpr std::array<std::string_view, 4> other_known_tags{"FEN", preface_tag, "Termination",
                                                                  "Winner"};

}  // namespace mancala::ogn
