#pragma once

#include <cstdint>
#include <functional>

#include "evaluation/network.hpp"

namespace mancala::engine {

struct Fitting {
  std::uint64_t positions = 4'000'000;  ///< Of self-play, in all.
  std::uint64_t nodes = 300;            ///< Searched for each.
  std::uint64_t seed = 1;
  int threads = 1;  ///< Makes no difference to the result.
  std::function<void(double fraction)> on_progress{};
};

/// Fits a network to the variant by turns of self-play and learning. The same settings give the
/// same weights.
Network fit(const Variant& variant, const Fitting& fitting);

}  // namespace mancala::engine
