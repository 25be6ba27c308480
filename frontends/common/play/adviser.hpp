#pragma once

#include <optional>

#include "play/controller.hpp"

namespace mancala::app {

/// The hint and the moves' values for the position on show, for a frontend that cannot wait.
class Adviser {
 public:
  explicit Adviser(const Controller& controller) : controller_(&controller) {}

  /// Call it after any change to the game.
  void forget() { *this = Adviser(*controller_); }
  void ask_for_hint() { hinting_ = controller_->hint(); }
  /// Collects what is ready, and returns whether there was anything.
  bool update(bool wants_values);

  [[nodiscard]] bool is_looking() const { return hinting_.is_pending(); }
  [[nodiscard]] const std::optional<Pick>& hint() const { return hint_; }
  [[nodiscard]] MoveValues values() const { return values_.value_or(MoveValues()); }

 private:
  const Controller* controller_;
  std::optional<Pick> hint_;
  std::optional<MoveValues> values_;
  Task<Pick> hinting_;
  Task<MoveValues> valuing_;
};

}  // namespace mancala::app
