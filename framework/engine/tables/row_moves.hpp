#pragma once

#include <cstdint>
#include <vector>

#include "tables/layer.hpp"

namespace mancala::engine {

/// The moves of every row with some number of seeds, each played once against all the other rows
/// of a layer. That is possible only where the referee says what a move `watched`.
class RowMoves {
 public:
  static constexpr std::size_t most_pits = 8;

  /// Where a move leads.
  struct Outcome {
    std::uint64_t first = 0;   ///< The number of that board, if the other row had rank 0.
    std::uint64_t change = 0;  ///< To the other row's running totals.
    std::uint32_t stride = 0;  ///< What each rank of the other row adds to the number.
    std::int16_t gain = 0;
    std::int16_t sign = 0;  ///< 1 if the mover moves again, -1 if not, and 0 if the game ends.
  };

  /// A move has an outcome for each count in the pit that it watches, or just one.
  struct Option {
    std::uint32_t first_outcome = 0;
    std::uint8_t shift = 0;
    std::uint8_t mask = 0;
  };

  struct Row {
    std::uint64_t counts = 0;  ///< A byte for each pit.
    std::uint64_t totals = 0;
    std::uint32_t first_option = 0;
    std::uint32_t options = 0;  ///< 0 if its boards must be played one by one.
  };

  RowMoves() = default;
  RowMoves(const Layer& layer, int own);

  std::vector<Row> rows;  ///< By rank.
  std::vector<Option> options;
  std::vector<Outcome> outcomes;

 private:
  bool add_moves(const Layer& layer, const Board& row);
};

}  // namespace mancala::engine
