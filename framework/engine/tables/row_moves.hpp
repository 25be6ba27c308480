#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "tables/layer.hpp"

namespace mancala::engine {

/// What some moves do to any row that faces them. Most moves do just what many others do.
struct Effect {
  static constexpr std::int8_t never = INT8_MIN;

  /// For one count in the watched pit.
  struct Result {
    std::uint64_t first = 0;   ///< The number of the next board, if both of its rows had rank 0.
    std::uint64_t change = 0;  ///< To the other row's running totals.
    std::int8_t gain = never;  ///< `never` if the move then has another effect.

    auto operator<=>(const Result&) const = default;
  };

  int watched = 0;
  bool again = false;  ///< The mover moves again.
  // What each rank of a row adds to the next board's number. A move that ends the game leads to the
  // empty board, so both are 0.
  std::uint64_t own_stride = 0;
  std::uint64_t other_stride = 0;
  std::vector<Result> results;  ///< There is just one if no pit is watched.

  auto operator<=>(const Effect&) const = default;

  [[nodiscard]] const Result& against(const Board& row) const {
    return results[results.size() == 1 ? 0 : static_cast<std::size_t>(row.at(Place::own(watched)))];
  }
};

/// The ranks of the mover's row before a move and after it.
struct RowMove {
  std::uint32_t before;
  std::uint32_t after;
};

/// The moves of every row with some number of seeds, each played once for all the rows that face
/// it in a layer. Each list is in order of `before`.
struct RowMoves {
  using ByEffect = std::map<Effect, std::vector<RowMove>>;

  ByEffect leaving;  ///< For a board with fewer seeds.
  ByEffect staying;  ///< These only lower the row's rank, and pass the turn.

  /// Whether most rows of the game are likely to have them.
  static bool suit(const Variant& variant);
  /// Nothing if the referee cannot say what some move `watched`, or a move is of neither kind.
  static std::optional<RowMoves> of(const Layer& layer, int own);
};

/// The running totals of the mover's row, one in each byte.
inline std::uint64_t totals_of(const Board& board) {
  return std::bit_cast<std::array<std::uint64_t, 6>>(detail::Access::lanes(board)).front() *
         0x0101010101010101U;
}

}  // namespace mancala::engine
