#pragma once

#include <optional>

#include <mancala/policies/laps.hpp>

namespace mancala::detail {

/// Notices that a move has come back to an earlier state, by Brent's method.
template <class State>
class CycleFinder {
 public:
  /// Ordinary moves are over before it begins to look.
  static constexpr int first_lap = 32;

  /// Given the state after `laps` handfuls, returns how many more can be skipped because they would
  /// only bring it back again. That never passes `max_laps`.
  int skippable(const State& state, int laps) {
    if (kept_ == state) {
      const int period = laps - kept_at_;
      kept_at_ = laps + (max_laps - laps) / period * period;
      return kept_at_ - laps;
    }
    if (laps >= 2 * kept_at_) {
      kept_ = state;
      kept_at_ = laps;
    }
    return 0;
  }

 private:
  std::optional<State> kept_;
  int kept_at_ = 0;
};

}  // namespace mancala::detail
