#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace mancala::app {

/// Work on another thread. Destroying or replacing the task asks it to stop, and waits.
template <class Result>
class Task {
 public:
  Task() = default;
  explicit Task(std::function<Result(std::stop_token)> work) {
    std::packaged_task<Result(std::stop_token)> packaged(std::move(work));
    result_ = packaged.get_future();
    thread_ = std::jthread(std::move(packaged));
  }

  [[nodiscard]] bool is_pending() const { return result_.valid(); }
  [[nodiscard]] bool is_ready() const {
    return is_pending() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  /// Waits for the result of a pending task, or throws what the work threw.
  Result take() { return result_.get(); }

 private:
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace mancala::app
