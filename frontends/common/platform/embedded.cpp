#include <cstdio>

#include "platform/log.hpp"
#include "text/unicode.hpp"

namespace mancala::app::log {

// Standard error belongs to the host, so only warnings go there.

void debug(const std::string& /*message*/) {}
void info(const std::string& /*message*/) {}
void warn(const std::string& message) {
  std::fputs((support::printable(message) + '\n').c_str(), stderr);
}

}  // namespace mancala::app::log
