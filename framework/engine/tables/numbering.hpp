#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <mancala/board/board.hpp>

namespace mancala::engine {

/// Numbers the ways to spread seeds over the pits, with no gaps and those with fewer seeds first:
/// the combinatorial number system on the running totals. Stores and closed pits play no part.
class Numbering {
 public:
  /// Values of this many seeds fit a signed byte.
  static constexpr int most_seeds = 126;

  explicit Numbering(int pits);

  /// How many boards have at most `seeds`; `UINT64_MAX` if that is too many to say.
  [[nodiscard]] std::uint64_t count_up_to(int seeds) const {
    return seeds < 0 ? 0 : terms_.back()[static_cast<std::size_t>(seeds) + 1];
  }
  /// The most seeds whose boards all get a number below `limit`.
  [[nodiscard]] int seeds_within(std::uint64_t limit) const;

  /// The board must have few enough seeds to be counted.
  [[nodiscard]] std::uint64_t number(const Board& board) const {
    std::uint64_t number = 0;
    std::size_t total = 0;
    const Terms* terms = terms_.data();
    for (int pit = 0; pit < pits_; ++pit) {
      total += static_cast<std::size_t>(board.at(Place::own(pit)));
      number += (*terms++)[total];
      total += static_cast<std::size_t>(board.at(Place::opponent(pit)));
      number += (*terms++)[total];
    }
    return number;
  }

  /// The inverse of `number`.
  [[nodiscard]] Board board(std::uint64_t number) const;
  /// Turns a board into the one with the next number, which must have as many seeds.
  void advance(Board& board) const;

 private:
  using Terms = std::array<std::uint64_t, most_seeds + 2>;

  int pits_;
  std::vector<Terms> terms_;  ///< `[k][n]`: the ways to put fewer than n seeds in k + 1 pits.
};

}  // namespace mancala::engine
