#pragma once

#include <atomic>
#include <optional>
#include <utility>

#include "platform/task.hpp"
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
    task_ = {};
    progress_ = 0;
    job_ = std::move(job);
    if (job_) {
      thinker_.prepare(*job_);
      task_ = Task<Finding>([this](const std::stop_token& stop) {
        return thinker_.work(*job_, {stop, [this](double done) { progress_ = done; }});
      });
    }
  }

  [[nodiscard]] bool is_done() const { return task_.is_ready(); }
  /// From 0 to 1, for a job that can tell.
  [[nodiscard]] double progress() const { return progress_; }
  /// Waits for the result of a job that is wanted.
  Finding take() {
    Finding found = task_.take();
    job_.reset();
    return found;
  }

 private:
  Thinker thinker_;
  std::optional<Job> job_;
  std::atomic<double> progress_ = 0;
  Task<Finding> task_;  // Last, so that it stops before what it uses is destroyed.
};

}  // namespace mancala::app
