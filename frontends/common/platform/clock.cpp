#include "platform/clock.hpp"

#include <fmt/chrono.h>

namespace mancala::app {

std::string local_time(std::time_t time, std::string_view format) {
  std::tm parts{};
  return fmt::format(fmt::runtime(fmt::format("{{:{}}}", format)), *::localtime_r(&time, &parts));
}

std::string to_timestamp(std::time_t time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(time));
}

std::optional<std::time_t> from_timestamp(const std::string& text) {
  std::tm parts{};
  const char* end = ::strptime(text.c_str(), "%FT%TZ", &parts);
  return end != nullptr && *end == '\0' ? std::optional(::timegm(&parts)) : std::nullopt;
}

}  // namespace mancala::app
