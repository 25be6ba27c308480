#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "tables/layer.hpp"

namespace mancala::engine {

/// The moves of every row with some number of seeds, each played once against all the other rows
/// of a layer. That is possible only where the referee says what a move `watched`.
class RowMoves {
 public:
  /// Where a move leads.
  struct Outcome {
    std::uint64_t first = 0;   ///< The number of that board, if the other row had rank 0.
    std::uint32_t stride = 0;  ///< What each rank of the other row adds to the number.
    std::int16_t gain = 0;
    std::int16_t sign = 0;  ///< 1 if the mover moves again, -1 if not, and 0 if the game ends.
  };
  /// What a move does to one of the other rows.
  struct Effect {
    std::uint32_t rank : 25;    ///< Of that row, afterwards.
    std::uint32_t outcome : 7;  ///< Which of the move's outcomes follows.
  };
  /// One move. It has an outcome for each count in the pit that it watches, or just one.
  struct Option {
    std::uint32_t row;  ///< The rank of the row that has it.
    std::uint32_t first_outcome;
    std::uint32_t first_effect;  ///< There is one for each of the other rows, by rank.
  };

  RowMoves() = default;
  RowMoves(const Layer& layer, int own);

  /// The moves of the rows whose ranks are from `first` up to `end`. A row has none here if its
  /// boards must be played one by one.
  [[nodiscard]] std::span<const Option> of_rows(std::size_t first, std::size_t end) const {
    return std::span(options_).subspan(starts_[first], starts_[end] - starts_[first]);
  }

  std::vector<Outcome> outcomes;
  std::vector<Effect> effects;

 private:
  /// The pit that a move watches, and what it adds to the other row's running totals for each count
  /// there.
  using Change = std::pair<int, std::vector<std::uint64_t>>;

  bool add_moves(const Layer& layer, const Board& row);
  std::uint32_t effects_of(const Layer& layer, int others, const Change& change);

  std::vector<Option> options_;
  std::vector<std::size_t> starts_{0};             ///< Of each row's options.
  std::map<Change, std::uint32_t> first_effects_;  ///< Most moves do what many others do.
};

}  // namespace mancala::engine
