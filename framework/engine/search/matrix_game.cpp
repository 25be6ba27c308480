#include "search/matrix_game.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace mancala::engine {
namespace {

constexpr double tolerance = 1e-11;

/// The simplex method for: maximise the sum of y, where `payoffs` y <= 1 and y >= 0. With positive
/// payoffs, y is the column player's mix divided by the game's value, and its dual is the row's.
class Tableau {
 public:
  Tableau(const Matrix& payoffs, double shift)
      : rows_(payoffs.size()),
        columns_(payoffs.front().size()),
        cells_(rows_ + 1, std::vector<double>(columns_ + rows_ + 1)),
        basis_(rows_) {
    std::iota(basis_.begin(), basis_.end(), columns_);
    for (std::size_t row = 0; row < rows_; ++row) {
      std::ranges::transform(payoffs[row], cells_[row].begin(),
                             [&](double x) { return x + shift; });
      cells_[row][columns_ + row] = cells_[row].back() = 1;
    }
    std::fill_n(cells_.back().begin(), columns_, -1);
  }

  /// One pivot by Bland's rule, which cannot cycle. Returns false at the optimum.
  bool improve() {
    const auto& costs = cells_.back();
    const auto entering = std::ranges::find_if(costs, [](double x) { return x < -tolerance; });
    if (entering == costs.end()) {
      return false;
    }
    const auto column = static_cast<std::size_t>(entering - costs.begin());
    const auto rank = [&](std::size_t row) {
      return std::pair(cells_[row].back() / cells_[row][column], basis_[row]);
    };
    std::optional<std::size_t> leaving;
    for (std::size_t row = 0; row < rows_; ++row) {
      if (cells_[row][column] > tolerance && (!leaving || rank(row) < rank(*leaving))) {
        leaving = row;
      }
    }
    if (leaving) {
      pivot(*leaving, column);
    }
    return leaving.has_value();
  }

  [[nodiscard]] Equilibrium solution(double shift) const {
    const double value = 1 / cells_.back().back();
    Equilibrium result{std::vector<double>(rows_), std::vector<double>(columns_), value - shift};
    for (std::size_t row = 0; row < rows_; ++row) {
      result.rows[row] = std::max(0.0, cells_.back()[columns_ + row] * value);
      if (basis_[row] < columns_) {
        result.columns[basis_[row]] = std::max(0.0, cells_[row].back() * value);
      }
    }
    return result;
  }

 private:
  void pivot(std::size_t row, std::size_t column) {
    std::vector<double> unit = cells_[row];
    for (double& cell : unit) {
      cell /= cells_[row][column];
    }
    for (auto& cells : cells_) {
      const double factor = cells[column];
      std::ranges::transform(cells, unit, cells.begin(),
                             [&](double x, double u) { return x - factor * u; });
    }
    cells_[row] = unit;
    basis_[row] = column;
  }

  std::size_t rows_;
  std::size_t columns_;
  Matrix cells_;
  std::vector<std::size_t> basis_;
};

}  // namespace

Equilibrium solve_matrix_game(const Matrix& payoffs) {
  double least = 0;
  for (const auto& row : payoffs) {
    least = std::min(least, std::ranges::min(row));
  }
  Tableau tableau(payoffs, 1 - least);
  // The limit only guards against rounding: games of this size take a few dozen pivots.
  for (int pivots = 0; pivots < 10'000 && tableau.improve(); ++pivots) {
  }
  return tableau.solution(1 - least);
}

}  // namespace mancala::engine
