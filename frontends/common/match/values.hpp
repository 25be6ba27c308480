#pragma once

#include <string>
#include <utility>
#include <vector>

#include <mancala/engine.hpp>

namespace mancala::app {

/// "+3.5", or "+4" if it is proved.
std::string tell_value(double seeds, bool proved);
/// The same, but "wins" or "loses" where that is certain and the margin is not known, or not
/// counted.
std::string tell_value(const Value& value, const Variant& variant);

/// Each legal choice with its value in words, best first.
using MoveValues = std::vector<std::pair<Pick, std::string>>;
MoveValues values_in(const Analysis& analysis, Side side, const Variant& variant);

}  // namespace mancala::app
