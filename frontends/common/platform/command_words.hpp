#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mancala::app {

/// Splits at white space, keeping what is in quotes or follows a backslash. No shell sees a
/// command. Throws `InputError` if a quote is not closed, or a backslash escapes nothing.
std::vector<std::string> split_command(std::string_view command);

}  // namespace mancala::app
