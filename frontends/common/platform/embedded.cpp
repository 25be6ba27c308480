#include <cstdio>

#include "platform/log.hpp"
#include "platform/process.hpp"
#include "text/text.hpp"

namespace mancala::app {
namespace log {

// Standard error belongs to the host, so only warnings go there.

void debug(const std::string& /*message*/) {}
void info(const std::string& /*message*/) {}
void warn(const std::string& message) {
  std::fputs((message + '\n').c_str(), stderr);
}

}  // namespace log

/// A save may name an outside engine. Its command is only shown, and never run.
std::vector<std::string> split_command(std::string_view command) {
  const auto words = support::words(command);
  return {words.begin(), words.end()};
}

}  // namespace mancala::app
