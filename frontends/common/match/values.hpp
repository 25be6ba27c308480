#pragma once

#include <string>

#include <mancala/engine.hpp>

namespace mancala::app {

/// "+3.5", or "+4" if it is proved.
std::string tell_value(double seeds, bool proved);
/// The same, but "wins" or "loses" where that is certain and the margin is not known, or not
/// counted.
std::string tell_value(const Value& value, const Variant& variant);

}  // namespace mancala::app
