#include "platform/log.hpp"

#include <memory>
#include <vector>

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app::log {
namespace {

spdlog::logger standard_error_logger() {
  spdlog::logger made("mancala", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  made.set_pattern("mancala: %l: %v");
  made.set_level(spdlog::level::warn);
  return made;
}

spdlog::logger& logger() {
  static spdlog::logger instance = standard_error_logger();
  return instance;
}

void write(spdlog::level::level_enum level, const std::string& message) {
  if (logger().should_log(level)) {
    logger().log(level, spdlog::string_view_t(support::printable(message)));
  }
}

}  // namespace

void configure(const std::optional<std::string>& level, const std::optional<std::string>& file) {
  const std::vector<std::string> levels{"trace",   "debug", "info",     "warn",
                                        "warning", "error", "critical", "off"};
  const std::string& chosen =
      levels[support::index_of("log level", level.value_or(file ? "info" : "warn"), levels)];
  logger() =
      file ? spdlog::logger("mancala", std::make_shared<spdlog::sinks::basic_file_sink_mt>(*file))
           : standard_error_logger();
  logger().set_level(spdlog::level::from_str(chosen));
  logger().flush_on(spdlog::level::trace);
}

void debug(const std::string& message) {
  write(spdlog::level::debug, message);
}
void info(const std::string& message) {
  write(spdlog::level::info, message);
}
void warn(const std::string& message) {
  write(spdlog::level::warn, message);
}

}  // namespace mancala::app::log
