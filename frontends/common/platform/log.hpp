#pragma once

#include <optional>
#include <string>

// The log goes to standard error or a file, never to standard output. Safe on any thread.
namespace mancala::app::log {

/// Warnings go to standard error until this is called. Throws `InputError` for an unknown level.
void configure(const std::optional<std::string>& level, const std::optional<std::string>& file);

void debug(const std::string& message);
void info(const std::string& message);
void warn(const std::string& message);

}  // namespace mancala::app::log
