#pragma once

#include <vector>

#include "resources/random.hpp"
#include "search/search.hpp"

namespace mancala::engine {

/// A board, and the mover's future gain on it as play has shown it.
struct Example {
  Board board;
  float gain;
};

/// One game that a search plays against itself, with some random moves, a move at a time.
class SelfPlay {
 public:
  SelfPlay(const Variant& variant, Random& random)
      : game_(variant), random_opening_(random.below(8)) {}

  [[nodiscard]] bool is_over() const {
    return game_.is_over() || game_.moves().size() >= usual_most_moves;
  }
  void play_a_move(Search& search, std::uint64_t nodes, Random& random);
  /// Adds an example for each position, once the game is over.
  void teach(std::vector<Example>& examples) const;

 private:
  struct Step {
    Board board;
    double south_value;
    bool trusts_sequel;
  };

  Game game_;
  std::size_t random_opening_;
  std::vector<Step> steps_;
};

}  // namespace mancala::engine
