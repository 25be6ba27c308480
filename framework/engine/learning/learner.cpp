#include "learning/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mancala::engine {

Learner::Learner(const Variant& variant, Random& random)
    : variant_(variant),
      inputs_(variant),
      unit_(std::max(1.0F, static_cast<float>(variant.start().board().total_seeds()) / 8)),
      rows_(inputs_.count()) {
  const auto around_zero = [&](double spread) {
    return static_cast<float>((2 * random.fraction() - 1) * spread);
  };
  // Counts that are rare keep their first weights, so those must be small.
  for (std::size_t input = 0; input < rows_.size(); ++input) {
    std::ranges::generate(rows_[input],
                          [&] { return around_zero(input % Inputs::buckets < 8 ? 0.15 : 0.01); });
  }
  std::ranges::generate(output_, [&] { return around_zero(0.15); });
}

void Learner::learn(const Board& board, float gain, float rate) {
  const Inputs::Active active = inputs_.of(board);
  Row hidden{};
  for (const std::size_t input : active) {
    add_to(hidden, rows_[input], 1);
  }
  Row slope{};
  Row terms{};
  for (std::size_t i = 0; i < hidden.size(); ++i) {
    const auto is_on = static_cast<float>(hidden[i] > 0);
    slope[i] = is_on * output_[i];
    terms[i] = hidden[i] * slope[i];
    hidden[i] *= is_on;
  }
  const float estimate = std::accumulate(terms.begin(), terms.end(), 0.0F);
  // A large error counts no more than a fair one: the Huber loss.
  const float step = rate * std::clamp(gain / unit_ - estimate, -0.5F, 0.5F);
  add_to(output_, hidden, step / 8);
  for (const std::size_t input : active) {
    add_to(rows_[input], slope, step);
  }
}

void Learner::add_to(Row& sums, const Row& terms, float factor) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] += factor * terms[i];
  }
}

Network Learner::network() const {
  const auto round = [](const Row& from, Network::Row& to, float scale) {
    std::ranges::transform(from, to.begin(), [&](float weight) {
      return static_cast<std::int16_t>(std::lround(std::clamp(weight * scale, -32767.F, 32767.F)));
    });
  };
  Network network(variant_);
  for (std::size_t input = 0; input < rows_.size(); ++input) {
    round(rows_[input], network.rows[input], Network::one);
  }
  round(output_, network.output, Network::one * unit_);
  return network;
}

}  // namespace mancala::engine
