#pragma once

#include <cstdint>

#include <mancala/runner/standings.hpp>

namespace mancala {

/// A sequential test of whether the first player is `elo0` or `elo1` the stronger, on pairs of
/// games. Each wrong answer has a chance of 5%.
struct Sprt {
  enum class Verdict : std::uint8_t { open, elo0, elo1 };

  /// A hypothesis is accepted when the ratio is this far from 0: log(0.95 / 0.05).
  static constexpr double bound = 2.944439;

  double elo0 = 0;
  double elo1 = 0;

  /// Whether the gains rise, and lie within 1000 of 0.
  [[nodiscard]] bool is_sound() const { return -1000 <= elo0 && elo0 < elo1 && elo1 <= 1000; }

  /// The generalised log-likelihood ratio, for `elo1` against `elo0`.
  [[nodiscard]] double ratio(const PairCounts& pairs) const;
  [[nodiscard]] Verdict verdict(const PairCounts& pairs) const;
};

}  // namespace mancala
