#include "sound/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mancala::gui {
namespace {

/// A note that is struck and dies away.
struct Strike {
  double start;  ///< In seconds, as is `decay`.
  double hertz;
  double decay;
  double loudness;

  [[nodiscard]] double end() const { return start + 8 * decay; }
  [[nodiscard]] double at(double time) const {
    const double age = std::max(0.0, time - start);
    const double phase = 2 * std::numbers::pi * hertz * age;
    // A bar of wood has its first overtone at 2.76 times its note.
    const double tone = std::sin(phase) + 0.4 * std::sin(2.76 * phase) * std::exp(-age / decay);
    return loudness * tone * std::min(1.0, age * 1500) * std::exp(-age / decay);
  }
};

std::vector<Strike> strikes_of(Sound sound) {
  switch (sound) {
    case Sound::lift:
      return {{0, 1500, 0.006, 0.12}, {0.03, 1900, 0.005, 0.1}, {0.07, 1700, 0.006, 0.08}};
    case Sound::drop:
      return {{0, 620, 0.014, 0.3}, {0.035, 1350, 0.005, 0.08}};
    case Sound::capture:
      return {{0, 587, 0.06, 0.22}, {0.09, 880, 0.09, 0.22}};
    case Sound::end:
      break;
  }
  return {
      {0, 392, 0.12, 0.2}, {0.14, 494, 0.12, 0.2}, {0.28, 587, 0.12, 0.2}, {0.42, 784, 0.22, 0.24}};
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  const std::vector<Strike> strikes = strikes_of(sound);
  std::vector<std::int16_t> samples(static_cast<std::size_t>(
      std::ranges::max(strikes, {}, &Strike::end).end() * samples_a_second));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    double level = 0;
    for (const Strike& strike : strikes) {
      level += strike.at(static_cast<double>(i) / samples_a_second);
    }
    samples[i] = static_cast<std::int16_t>(level * INT16_MAX);
  }
  return samples;
}

}  // namespace mancala::gui
