#pragma once

#include <vector>

namespace mancala::engine {

using Matrix = std::vector<std::vector<double>>;

/// How often each player should make each choice so that no reply does better against them.
struct Equilibrium {
  std::vector<double> rows;
  std::vector<double> columns;
  double value = 0;  ///< To the row player.
};

/// Solves the zero-sum game in which the column player pays the row player `payoffs[row][column]`.
Equilibrium solve_matrix_game(const Matrix& payoffs);

}  // namespace mancala::engine
