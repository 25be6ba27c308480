#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <mancala/board/board.hpp>

namespace mancala::engine {

/// Numbers the ways to spread seeds over the pits, with no gaps. Boards come in order of their
/// seeds, then of how many of those are the mover's, then of the mover's row, then of the other.
/// Rows are ranked by the combinatorial number system on their running totals, so moving a seed
/// forward within a row lowers its rank. Stores and closed pits play no part. Cheap to copy.
class Numbering {
 public:
  /// Values of this many seeds fit a signed byte.
  static constexpr int most_seeds = 126;

  /// For the pits that one player owns.
  explicit Numbering(int pits);

  /// How many boards have at most `seeds`; `UINT64_MAX` if that is too many to say.
  [[nodiscard]] std::uint64_t count_up_to(int seeds) const {
    return seeds < 0 ? 0 : tables_->terms[2 * pits_ - 1][static_cast<std::size_t>(seeds) + 1];
  }
  /// The most seeds whose boards all get a number below `limit`.
  [[nodiscard]] int seeds_within(std::uint64_t limit) const;

  /// The board must have few enough seeds to be counted.
  [[nodiscard]] std::uint64_t number(const Board& board) const {
    // The usual width is spelt out, so that its loop is unrolled.
    return pits_ == 6 ? number(board, 6) : number(board, pits_);
  }
  /// The inverse of `number`.
  [[nodiscard]] Board board(std::uint64_t number) const;

  /// The first number of the boards with these seeds in the mover's row and in the other.
  [[nodiscard]] std::uint64_t first_with(int own, int opponent) const {
    return tables_->firsts[static_cast<std::size_t>(own)][static_cast<std::size_t>(opponent)];
  }
  [[nodiscard]] std::uint64_t count_rows(int seeds) const {
    return tables_->rows[static_cast<std::size_t>(seeds)];
  }
  /// A row's rank, from its running totals, one in each byte. The row has at most eight pits.
  [[nodiscard]] std::uint64_t rank(std::uint64_t totals) const {
    std::uint64_t sum = 0;
    for (std::size_t pit = 0; pit + 1 < pits_; ++pit) {
      sum += tables_->terms[pit][totals >> (8 * pit) & 0xFFU];
    }
    return sum;
  }
  /// Every board with these seeds in the mover's row and none in the other, in order of rank.
  [[nodiscard]] std::vector<Board> rows_of(int seeds) const;
  /// The mover's row of `own`, facing that of `opponent`.
  static Board joined(Board own, const Board& opponent) {
    detail::Lanes& lanes = detail::Access::lanes(own);
    lanes = lanes + detail::Access::lanes(opponent).swapped().with_words(detail::Words{});
    return own;
  }

 private:
  using Counts = std::array<std::uint64_t, most_seeds + 2>;

  struct Tables {
    explicit Tables(std::size_t pits);

    /// `[k][n]`: the ways to put fewer than n seeds in k + 1 pits.
    std::array<Counts, std::size_t{2} * max_pits_a_side> terms{};
    Counts rows{};  ///< By their seeds.
    std::array<Counts, most_seeds + 1> firsts{};
  };

  [[nodiscard, gnu::always_inline]] std::uint64_t number(const Board& board,
                                                         std::size_t pits) const {
    std::size_t own = 0;
    std::size_t other = 0;
    std::uint64_t own_rank = 0;
    std::uint64_t other_rank = 0;
    for (std::size_t pit = 0; pit < pits; ++pit) {
      own += static_cast<std::size_t>(board.at(Place::own(static_cast<int>(pit))));
      other += static_cast<std::size_t>(board.at(Place::opponent(static_cast<int>(pit))));
      if (pit + 1 < pits) {
        own_rank += tables_->terms[pit][own];
        other_rank += tables_->terms[pit][other];
      }
    }
    return tables_->firsts[own][other] + own_rank * tables_->rows[other] + other_rank;
  }

  [[nodiscard]] Board row(int seeds, std::uint64_t rank) const;

  std::size_t pits_;
  const Tables* tables_;
};

}  // namespace mancala::engine
