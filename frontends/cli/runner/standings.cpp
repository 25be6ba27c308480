#include "runner/standings.hpp"

#include <algorithm>
#include <cmath>

namespace mancala::cli {
namespace {

constexpr double z_95 = 1.959964;
constexpr double most_elo = 1200;

double points_for(Side side, Winner winner) {
  if (winner == Winner::draw) {
    return 0.5;
  }
  return winner == win_for(side) ? 1 : 0;
}

Estimate wilson(double share, double samples) {
  const double spread = z_95 * z_95 / samples;
  const double centre = (share + spread / 2) / (1 + spread);
  const double half = std::sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
  return {share, std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0)};
}

}  // namespace

double elo_of(double score) {
  if (score <= 0 || score >= 1) {
    return score <= 0 ? -most_elo : most_elo;
  }
  return std::clamp(400 * std::log10(score / (1 - score)), -most_elo, most_elo);
}

void Standings::add(const Outcome& outcome) {
  const Points points{points_for(outcome.first_player, outcome.winner),
                      points_for(Side::south, outcome.winner)};
  ++games;
  wins += outcome.winner == win_for(outcome.first_player) ? 1U : 0U;
  draws += outcome.winner == Winner::draw ? 1U : 0U;
  forfeits += outcome.forfeit ? 1U : 0U;
  margin_ += outcome.first_player == Side::south ? outcome.south_margin : -outcome.south_margin;
  south_margin_ += outcome.south_margin;
  moves_ += static_cast<double>(outcome.moves);
  const auto [partner, is_first] = unpaired_.try_emplace(outcome.pair, points);
  if (is_first) {
    return;
  }
  ++pairs_;
  for (const auto whose : {&Points::first_player, &Points::south}) {
    const double sum = points.*whose + partner->second.*whose;
    pair_sums_.*whose += sum;
    pair_squares_.*whose += sum * sum;
  }
  unpaired_.erase(partner);
}

Estimate Standings::estimate(double Points::* whose) const {
  if (games == 0) {
    return {0.5, 0, 1};
  }
  double total = pair_sums_.*whose;
  for (const auto& [pair, points] : unpaired_) {
    total += points.*whose;
  }
  const double share = per_game(total);
  double scatter =
      pair_squares_.*whose - 4 * share * pair_sums_.*whose + 4 * share * share * pairs_;
  for (const auto& [pair, points] : unpaired_) {
    scatter += (points.*whose - share) * (points.*whose - share);
  }
  // Wilson's interval, for as many independent games as would have the variance that was seen.
  // Where none was seen, the number of observations sets the width.
  const double observations = pairs_ + static_cast<double>(unpaired_.size());
  if (total == 0 || share == 1 || observations < 2) {
    return wilson(share, observations);
  }
  const double variance =
      per_game(per_game(std::max(scatter, 1e-9))) * observations / (observations - 1);
  return wilson(share, std::min(share * (1 - share) / variance,
                                std::max(observations, observations * observations / 2)));
}

}  // namespace mancala::cli
