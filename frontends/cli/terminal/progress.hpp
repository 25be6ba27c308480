#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "resources/budget.hpp"

namespace mancala::cli {

/// One line on standard error that rewrites itself, if that is a terminal. It is wiped at the end.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Whether it is time to draw again; callers in a hurry can ask before they make their text.
  [[nodiscard]] bool is_due() const;
  void bar(std::string_view label, double fraction);
  void line(std::string_view text);
  /// Makes way for other output.
  void wipe();

 private:
  bool terminal_;
  bool drawn_ = false;
  engine::Stopwatch since_drawn_;
};

/// For work whose news can be many seconds apart: its line begins with a clock that keeps going.
class TimedProgress {
 public:
  TimedProgress();

  void tell(std::string news);
  /// It takes the line's place until the next news.
  void bar(std::string_view label, double fraction);
  /// Calls `print` while no line is drawn.
  void make_way(const std::function<void()>& print);

 private:
  std::mutex mutex_;
  Progress progress_;
  std::string news_;
  std::jthread clock_;
};

}  // namespace mancala::cli
