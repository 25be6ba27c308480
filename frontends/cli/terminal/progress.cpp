#include "terminal/progress.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

namespace mancala::cli {

Progress::Progress() : terminal_(::isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  wipe();
}

void Progress::wipe() {
  if (std::exchange(drawn_, false)) {
    std::cerr << "\r\x1b[K";
  }
}

bool Progress::is_due() const {
  return terminal_ && since_drawn_.seconds() > 0.1;
}

void Progress::bar(std::string_view label, double fraction) {
  constexpr std::size_t cells = 30;
  if (is_due()) {
    const auto full = static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) * cells);
    line(fmt::format("[{:<{}}] {:3.0f}% {}", std::string(full, '#'), cells, 100 * fraction, label));
  }
}

void Progress::line(std::string_view text) {
  if (terminal_) {
    std::cerr << fmt::format("\r{}\x1b[K", text.substr(0, 79));
    drawn_ = true;
    since_drawn_ = {};
  }
}

}  // namespace mancala::cli
