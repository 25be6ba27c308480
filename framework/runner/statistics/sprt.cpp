#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include <mancala/runner/sprt.hpp>

namespace mancala {
namespace {

using Weights = std::array<double, std::tuple_size_v<PairCounts>>;

/// Keeps a result that has not been seen from counting as impossible.
constexpr double least_count = 1e-3;

/// The log-likelihood of the counts under the likeliest distribution whose mean score is that of
/// `elo`, less a constant. That distribution tilts the seen one by a Lagrange multiplier.
double likelihood_at(const Weights& counts, double elo) {
  const double mean = 1 / (1 + std::pow(10, -elo / 400));
  const auto sum = [&](const auto& term) {
    double total = 0;
    for (std::size_t halves = 0; halves < counts.size(); ++halves) {
      total += counts[halves] * term(static_cast<double>(halves) / 4 - mean);
    }
    return total;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int halving = 0; halving < 40; ++halving) {
    const double tilt = (low + high) / 2;
    (sum([&](double excess) { return excess / (1 + tilt * excess); }) > 0 ? low : high) = tilt;
  }
  return -sum([&](double excess) { return std::log1p((low + high) / 2 * excess); });
}

}  // namespace

double Sprt::ratio(const PairCounts& pairs) const {
  Weights counts{};
  std::ranges::transform(pairs, counts.begin(), [](std::uint64_t count) {
    return std::max(static_cast<double>(count), least_count);
  });
  return likelihood_at(counts, elo1) - likelihood_at(counts, elo0);
}

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
  const double now = ratio(pairs);
  if (std::abs(now) < bound) {
    return Verdict::open;
  }
  return now > 0 ? Verdict::elo1 : Verdict::elo0;
}

}  // namespace mancala
