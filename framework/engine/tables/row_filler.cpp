#include "tables/row_filler.hpp"

#include <algorithm>
#include <array>

#include "tables/row_moves.hpp"
#include "tables/transpose.hpp"

namespace mancala::engine {
namespace {

/// The boards with `own` seeds in the mover's row, as a matrix. It has a line for each such row,
/// and a column for each row that may face it.
struct Block {
  Block(const Layer& layer, int own, RowMoves of_rows)
      : moves(std::move(of_rows)),
        facing(layer.rows_of(layer.seeds - own)),
        lines(layer.rows_of(own).size()),
        values(&layer.values[layer.numbering.first_with(own, layer.seeds - own)]) {}

  [[nodiscard]] std::size_t columns() const { return facing.size(); }
  [[nodiscard]] std::int8_t* line(std::size_t rank) const { return values + rank * columns(); }

  RowMoves moves;
  std::span<const Board> facing;
  std::size_t lines;
  std::int8_t* values;
};

/// Raises each of the `best` values to what a move is worth there. Compilers do it in vectors.
[[gnu::always_inline]] inline void improve(std::int8_t* __restrict best, const std::int8_t* gains,
                                           const std::int8_t* next, bool again, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    const auto worth = static_cast<std::int8_t>(again ? gains[i] + next[i] : gains[i] - next[i]);
    best[i] = std::max(best[i], gains[i] == Effect::never ? Effect::never : worth);
  }
}

/// Tries the moves that leave the layer, on a strip of a block's columns at a time.
class StripFiller {
 public:
  StripFiller(const Layer& layer, const Block& block)
      : layer_(&layer), block_(&block), best_(block.lines), turned_(block.lines) {}

  void fill() {
    for (std::size_t first = 0; first < block_->columns() && !layer_->is_stopped();
         first += width) {
      const auto facing = block_->facing.subspan(first, std::min(width, block_->columns() - first));
      std::memset(best_.data(), Effect::never, best_.size() * width);
      for (const auto& [effect, moves] : block_->moves.leaving) {
        if (follow(effect, facing)) {
          try_moves(effect, moves, facing.size());
        }
      }
      for (std::size_t rank = 0; rank < block_->lines; ++rank) {
        std::ranges::copy(std::span(best_[rank]).first(facing.size()), block_->line(rank) + first);
      }
    }
  }

 private:
  static constexpr std::size_t width = 64;
  /// About how many values are transposed in the time that it takes to pick out one.
  static constexpr std::size_t cost_of_picking = 4;
  struct alignas(width) Strip : std::array<std::int8_t, width> {};

  /// Finds the gain against each row, and where the next boards are. False if it has no such effect
  /// on any of them.
  bool follow(const Effect& effect, std::span<const Board> facing) {
    bool applies = false;
    for (std::size_t i = 0; i < facing.size(); ++i) {
      const Effect::Result& result = effect.against(facing[i]);
      gains_[i] = result.gain;
      next_[i] = layer_->values.data();
      if (result.gain != Effect::never) {
        const std::uint64_t rank = layer_->numbering.rank(totals_of(facing[i]) + result.change);
        next_[i] += result.first + rank * effect.other_stride;
        applies = true;
      }
    }
    return applies;
  }

  void try_moves(const Effect& effect, std::span<const RowMove> moves, std::size_t columns) {
    // When the turn passes, the values that one column needs lie along a line.
    if (!effect.again && moves.size() * cost_of_picking > effect.other_stride &&
        effect.other_stride > 0 && effect.other_stride <= turned_.size()) {
      transpose(
          columns, effect.other_stride, [&](std::size_t column) { return next_[column]; },
          [strips = turned_.data()](std::size_t rank) { return strips[rank].data(); });
      for (const auto [before, after] : moves) {
        improve(best_[before].data(), gains_.data(), turned_[after].data(), false, width);
      }
      return;
    }
    Strip picked{};
    for (const auto [before, after] : moves) {
      const std::uint64_t offset = after * effect.own_stride;
      for (std::size_t i = 0; i < columns; ++i) {
        picked[i] = next_[i][offset];
      }
      improve(best_[before].data(), gains_.data(), picked.data(), effect.again, width);
    }
  }

  const Layer* layer_;
  const Block* block_;
  std::vector<Strip> best_;    ///< For each line.
  std::vector<Strip> turned_;  ///< The next boards' values, for each rank of the mover's row.
  Strip gains_{};
  std::array<const std::int8_t*, width> next_{};  ///< For each column, if that rank were 0.
};

/// Tries the moves that stay in the layer. They lead from each block to the other, which holds the
/// same boards turned round, and always to a lower rank. So the second block is transposed, and
/// both are finished line by line.
void try_staying_moves(const Layer& layer, const Block& block, const Block& other) {
  const std::size_t columns = block.columns();
  const Memory memory = Memory::zeroed(block.lines * columns);
  const auto turned = [values = memory.as<std::int8_t>().data(), columns](std::size_t rank) {
    return values + rank * columns;
  };
  const auto others_line = [values = other.values, length = block.lines](std::size_t rank) {
    return values + rank * length;
  };
  struct Stay {
    std::span<const RowMove> moves_left;
    std::vector<std::int8_t> gains;
  };
  std::vector<Stay> stays;
  for (const auto& [effect, moves] : block.moves.staying) {
    std::vector<std::int8_t>& gains = stays.emplace_back(Stay{moves, {}}).gains;
    for (const Board& row : block.facing) {
      gains.push_back(effect.against(row).gain);
    }
  }
  transpose(columns, block.lines, others_line, turned);
  for (std::size_t rank = 0; rank < block.lines && !layer.is_stopped(); ++rank) {
    std::int8_t* const line = block.line(rank);
    for (auto& [moves, gains] : stays) {
      for (; !moves.empty() && moves.front().before == rank; moves = moves.subspan(1)) {
        improve(line, gains.data(), turned(moves.front().after), false, columns);
      }
    }
    std::int8_t* const others = turned(rank);
    for (const auto& [effect, moves] : other.moves.staying) {
      if (const std::int8_t gain = effect.against(other.facing[rank]).gain; gain != Effect::never) {
        for (const auto [before, after] : moves) {
          others[before] = std::max(others[before], static_cast<std::int8_t>(gain - line[after]));
        }
      }
    }
  }
  transpose(block.lines, columns, turned, others_line);
}

}  // namespace

bool fill_by_rows(const Layer& layer, int seeds) {
  // A row with more seeds has fewer moves that stay, and only the first block's are done in
  // vectors.
  const int fewer = std::min(seeds, layer.seeds - seeds);
  const int more = layer.seeds - fewer;
  auto moves = RowMoves::of(layer, fewer);
  auto others_moves = moves ? RowMoves::of(layer, more) : std::nullopt;
  if (!others_moves) {
    return false;
  }
  const Block block(layer, fewer, std::move(*moves));
  const Block other(layer, more, std::move(*others_moves));
  StripFiller(layer, block).fill();
  if (more != fewer) {
    StripFiller(layer, other).fill();
  }
  try_staying_moves(layer, block, other);
  return true;
}

}  // namespace mancala::engine
