#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include <mancala/detail/lanes.hpp>

namespace mancala::engine {

namespace tiles {

inline constexpr std::size_t side = sizeof(detail::Bytes);
using Tile = std::array<detail::Bytes, side>;

/// A perfect shuffle of the tile's bytes. Four of them exchange its rows and columns.
[[gnu::always_inline]] inline Tile shuffled(const Tile& tile) {
  Tile next;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < side / 2; ++i) {
    next[2 * i] = __builtin_shufflevector(tile[i], tile[i + side / 2], 0, 16, 1, 17, 2, 18, 3, 19,
                                          4, 20, 5, 21, 6, 22, 7, 23);
    next[2 * i + 1] = __builtin_shufflevector(tile[i], tile[i + side / 2], 8, 24, 9, 25, 10, 26, 11,
                                              27, 12, 28, 13, 29, 14, 30, 15, 31);
  }
  return next;
}

}  // namespace tiles

/// Makes `to(column)[row]` equal to `from(row)[column]`, for matrices of bytes that do not overlap.
void transpose(std::size_t rows, std::size_t columns, const auto& from, const auto& to) {
  using tiles::shuffled;
  using tiles::side;
  if (rows < side || columns < side) {
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < columns; ++column) {
        to(column)[row] = from(row)[column];
      }
    }
    return;
  }
  // A band of rows fills whole cache lines. A tile at an edge overlaps the one before it.
  constexpr std::size_t band = 4 * side;
  for (std::size_t top = 0; top < rows; top += band) {
    for (std::size_t left = 0; left < columns; left += side) {
      for (std::size_t next = top; next < std::min(top + band, rows); next += side) {
        const std::size_t row = std::min(next, rows - side);
        const std::size_t column = std::min(left, columns - side);
        tiles::Tile tile;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < side; ++i) {
          std::memcpy(&tile[i], from(row + i) + column, side);
        }
        tile = shuffled(shuffled(shuffled(shuffled(tile))));
#pragma GCC unroll 16
        for (std::size_t i = 0; i < side; ++i) {
          std::memcpy(to(column + i) + row, &tile[i], side);
        }
      }
    }
  }
}

}  // namespace mancala::engine
