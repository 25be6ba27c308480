#pragma once

#include <array>
#include <vector>

#include "evaluation/network.hpp"
#include "resources/random.hpp"

namespace mancala::engine {

/// A network in floating point, which learns by stochastic gradient descent.
class Learner {
 public:
  static constexpr std::size_t lessons_per_position = 6;
  /// It falls as that share of the learning is done.
  static float rate_at(double done) { return 0.02F * static_cast<float>(1.01 - done); }

  Learner(const Variant& variant, Random& random);

  /// One step towards the mover's future gain on `board` being `gain` seeds.
  void learn(const Board& board, float gain, float rate);

  [[nodiscard]] Network network() const;

 private:
  using Row = std::array<float, Network::width>;

  static void add_to(Row& sums, const Row& terms, float factor);

  Variant variant_;
  Inputs inputs_;
  float unit_;  ///< The seeds that an output of 1 stands for.
  std::vector<Row> rows_;
  Row output_{};
};

}  // namespace mancala::engine
