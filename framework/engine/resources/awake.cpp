#include "resources/awake.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace mancala::engine {
namespace {

/// A thread looks at the clock often, so a long gap between two looks is a suspension.
class Heartbeat {
 public:
  AwakeStopwatch::Seconds look() {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    const AwakeStopwatch::Seconds gap = now - std::exchange(last_look_, now);
    return awake_ += gap < least_suspension ? gap : AwakeStopwatch::Seconds();
  }

 private:
  static constexpr std::chrono::milliseconds beat{50};
  static constexpr std::chrono::milliseconds least_suspension{400};

  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
  AwakeStopwatch::Seconds awake_{};
  std::jthread thread_{[this](const std::stop_token& stop) {
    std::mutex own;
    std::unique_lock lock(own);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, beat, [&] { return stop.stop_requested(); })) {
      look();
    }
  }};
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
