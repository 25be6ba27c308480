#pragma once

#include <mutex>
#include <optional>
#include <utility>

#include <mancala/engine.hpp>

#include "platform/folders.hpp"
#include "platform/task.hpp"

namespace mancala::app {

/// Values every move of the position on show, deeper and deeper, on another thread.
class LiveAnalysis {
 public:
  explicit LiveAnalysis(Folders folders) : folders_(std::move(folders)) {}

  /// Drops the work in hand. The engine keeps what it has learnt.
  void start(const Game& game);
  void stop() { task_ = {}; }
  /// Takes in what has been found since the last call, and returns whether there was any.
  bool poll();
  /// It has no lines at first, or if the game is over.
  [[nodiscard]] const Analysis& latest() const { return latest_; }

 private:
  Folders folders_;
  std::optional<Variant> variant_;
  std::optional<Engine> engine_;
  Analysis latest_;
  std::mutex mutex_;
  std::optional<Analysis> found_;
  Task<void> task_;
};

}  // namespace mancala::app
