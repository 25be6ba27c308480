#include "terminal/progress.hpp"

#include <algorithm>
#include <condition_variable>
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
    since_drawn_ = {};  // What follows may take a moment to come through a pipe.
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

TimedProgress::TimedProgress()
    : clock_([this](const std::stop_token& stop) {
        const engine::Stopwatch elapsed;
        std::condition_variable_any alarm;
        for (std::unique_lock lock(mutex_); !alarm.wait_for(
                 lock, stop, Milliseconds(100), [&] { return stop.stop_requested(); });) {
          if (!news_.empty() && progress_.is_due()) {
            progress_.line(fmt::format("{:.0f} s, {}", elapsed.seconds(), news_));
          }
        }
      }) {}

void TimedProgress::tell(std::string news) {
  const std::scoped_lock lock(mutex_);
  news_ = std::move(news);
}

void TimedProgress::bar(std::string_view label, double fraction) {
  const std::scoped_lock lock(mutex_);
  news_.clear();
  progress_.bar(label, fraction);
}

void TimedProgress::make_way(const std::function<void()>& print) {
  const std::scoped_lock lock(mutex_);
  progress_.wipe();
  print();
}

}  // namespace mancala::cli
