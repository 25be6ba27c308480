#pragma once

#include <ctime>
#include <optional>
#include <string>
#include <string_view>

namespace mancala::app {

inline std::time_t now() {
  return std::time(nullptr);
}

/// `format` is that of `strftime`.
std::string local_time(std::time_t time, std::string_view format = "%Y-%m-%d %H:%M:%S");

/// `2026-03-14T09:26:53Z`, and back.
std::string to_timestamp(std::time_t time);
std::optional<std::time_t> from_timestamp(const std::string& text);

}  // namespace mancala::app
