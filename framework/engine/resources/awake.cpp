#include "resources/awake.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <unistd.h>

namespace mancala::engine {
namespace {

/// A thread looks at the clock often, so a long gap between two looks is a suspension.
class Heartbeat {
 public:
  AwakeStopwatch::Seconds look() {
    const std::scoped_lock lock(mutex_);
    if (const pid_t process = ::getpid(); std::exchange(process_, process) != process) {
      // A forked child has not its parent's thread, which it may neither join nor stop.
      new (&thread_) std::jthread([this](const std::stop_token& stop) { beat_until(stop); });
    }
    const auto now = std::chrono::steady_clock::now();
    const AwakeStopwatch::Seconds gap = now - std::exchange(last_look_, now);
    return awake_ += gap < least_suspension ? gap : AwakeStopwatch::Seconds();
  }

 private:
  static constexpr std::chrono::milliseconds beat{50};
  static constexpr std::chrono::milliseconds least_suspension{400};

  void beat_until(const std::stop_token& stop) {
    std::mutex own;
    std::unique_lock lock(own);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, beat, [&] { return stop.stop_requested(); })) {
      look();
    }
  }

  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
  AwakeStopwatch::Seconds awake_{};
  pid_t process_ = 0;  ///< That in which the thread runs.
  std::jthread thread_;
};

}  // namespace

AwakeStopwatch::Seconds AwakeStopwatch::now() {
  if constexpr (sees_suspension) {
    static Heartbeat heartbeat;
    return heartbeat.look();
  } else {
    return std::chrono::steady_clock::now().time_since_epoch();
  }
}

}  // namespace mancala::engine
