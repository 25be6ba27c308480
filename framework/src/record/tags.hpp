#pragma once

#include <array>
#include <string_view>

namespace mancala::ogn {

/// Every record has these, in this order.
inline constexpr std::array<std::string_view, 8> leading_tags{
    "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"};

/// The other tags that the reader acts on, and so knows in any case.
inline constexpr std::array<std::string_view, 3> other_known_tags{"FEN", "Termination", "Winner"};

}  // namespace mancala::ogn
