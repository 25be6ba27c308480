#include "platform/clock.hpp"

#include <array>

namespace mancala::app {
namespace {

constexpr const char* timestamp_format = "%Y-%m-%dT%H:%M:%SZ";

std::string formatted(const std::tm& parts, const char* format) {
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace

std::string local_time(std::time_t time, const char* format) {
  std::tm parts{};
  ::localtime_r(&time, &parts);
  return formatted(parts, format);
}

std::string to_timestamp(std::time_t time) {
  std::tm parts{};
  ::gmtime_r(&time, &parts);
  return formatted(parts, timestamp_format);
}

std::optional<std::time_t> from_timestamp(const std::string& text) {
  std::tm parts{};
  const char* end = ::strptime(text.c_str(), timestamp_format, &parts);
  return end != nullptr && *end == '\0' ? std::optional(::timegm(&parts)) : std::nullopt;
}

}  // namespace mancala::app
