#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <mancala/runner/ratings.hpp>

#include "search/matrix_game.hpp"
#include "statistics/normal.hpp"

namespace mancala {
namespace {

constexpr double elo_a_logit = 400 / std::numbers::ln10;
/// A normal prior, 1000 Elo wide, keeps a perfect score finite.
constexpr double prior = elo_a_logit * elo_a_logit / (1000.0 * 1000.0);

/// Gauss-Jordan elimination in place, which a positive definite matrix allows with no pivoting.
void invert(engine::Matrix& matrix) {
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    const double pivot = std::exchange(matrix[k][k], 1);
    std::ranges::transform(matrix[k], matrix[k].begin(), [&](double x) { return x / pivot; });
    for (std::vector<double>& row : matrix) {
      if (&row != &matrix[k] && row[k] != 0) {
        const double factor = std::exchange(row[k], 0);
        std::ranges::transform(row, matrix[k], row.begin(),
                               [&](double x, double unit) { return x - factor * unit; });
      }
    }
  }
}

}  // namespace

std::vector<Estimate> rate(std::size_t players, std::span<const Meeting> meetings) {
  // Newton's method on the Bradley-Terry likelihood.
  std::vector<double> strengths(players);
  engine::Matrix covariance;
  double moved = 1;
  for (int round = 0; round < 50 && moved > 1e-6; ++round) {
    std::vector<double> slopes(players);
    covariance.assign(players, slopes);
    for (std::size_t i = 0; i < players; ++i) {
      slopes[i] = -prior * strengths[i];
      covariance[i][i] = prior;
    }
    for (const auto& [a, b, score, evidence] : meetings) {
      const double expected = 1 / (1 + std::exp(strengths.at(b) - strengths.at(a)));
      const double information = evidence * expected * (1 - expected);
      slopes[a] += evidence * (score - expected);
      slopes[b] -= evidence * (score - expected);
      covariance[a][a] += information;
      covariance[b][b] += information;
      covariance[a][b] -= information;
      covariance[b][a] -= information;
    }
    invert(covariance);
    moved = 0;
    for (std::size_t i = 0; i < players; ++i) {
      const double step =
          std::inner_product(slopes.begin(), slopes.end(), covariance[i].begin(), 0.0);
      strengths[i] += std::clamp(step, -2.0, 2.0);
      moved = std::max(moved, std::abs(step));
    }
  }
  std::vector<Estimate> ratings;
  ratings.reserve(players);
  for (std::size_t i = 0; i < players; ++i) {
    // Only the prior says where the mean lies, so its variance is known and is taken out.
    const double variance = covariance[i][i] - 1 / (prior * static_cast<double>(players));
    const double half = runner::z_95 * elo_a_logit * std::sqrt(std::max(0.0, variance));
    const double elo = elo_a_logit * strengths[i];
    ratings.push_back({elo, elo - half, elo + half});
  }
  return ratings;
}

}  // namespace mancala
