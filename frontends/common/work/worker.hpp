#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "work/thinker.hpp"

namespace mancala::app {

/// Does the job that is wanted on another thread. One that is no longer wanted stops at once.
class Worker {
 public:
  explicit Worker(const Profile& profile) : thinker_(profile.folders(), profile.roster()) {}

  /// Throws `InputError` if the job's player cannot be seated.
  void want(std::optional<Job> job) {
    if (job && job_ && job->is_same_as(*job_)) {
      return;
    }
    thread_ = {};
    found_ = {};
    progress_ = 0;
    job_ = std::move(job);
    if (job_) {
      thinker_.prepare(*job_);
      std::packaged_task<Finding(std::stop_token)> task([this](const std::stop_token& stop) {
        return thinker_.work(*job_, {stop, [this](double done) { progress_ = done; }});
      });
      found_ = task.get_future();
      thread_ = std::jthread(std::move(task));
    }
  }

  [[nodiscard]] bool is_done() const {
    return found_.valid() && found_.wait_for(Milliseconds(0)) == std::future_status::ready;
  }
  /// From 0 to 1, for a job that can tell.
  [[nodiscard]] double progress() const { return progress_; }
  /// Waits for the result of a job that is wanted.
  Finding take() {
    Finding found = found_.get();
    job_.reset();
    return found;
  }

 private:
  Thinker thinker_;
  std::optional<Job> job_;
  std::atomic<double> progress_ = 0;
  std::future<Finding> found_;
  std::jthread thread_;  // Last, so that it stops before what it uses is destroyed.
};

}  // namespace mancala::app
