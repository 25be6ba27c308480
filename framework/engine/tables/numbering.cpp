#include "tables/numbering.hpp"

#include <algorithm>

namespace mancala::engine {
namespace {

/// The pits are taken in pairs, one from each row.
Place nth_pit(std::size_t index) {
  const auto pit = static_cast<int>(index / 2);
  return index % 2 == 0 ? Place::own(pit) : Place::opponent(pit);
}

}  // namespace

Numbering::Numbering(int pits) : pits_(pits), terms_(2 * static_cast<std::size_t>(pits)) {
  for (std::size_t k = 0; k < terms_.size(); ++k) {
    for (std::size_t n = 1; n < terms_[k].size(); ++n) {
      const std::uint64_t exactly = k == 0 ? 1 : terms_[k - 1][n];
      terms_[k][n] = terms_[k][n - 1] + std::min(exactly, UINT64_MAX - terms_[k][n - 1]);
    }
  }
}

int Numbering::seeds_within(std::uint64_t limit) const {
  int seeds = -1;
  while (seeds < most_seeds && count_up_to(seeds + 1) <= std::min(limit, UINT64_MAX - 1)) {
    ++seeds;
  }
  return seeds;
}

Board Numbering::board(std::uint64_t number) const {
  Board board(pits_);
  for (std::size_t k = terms_.size(); k-- > 0;) {
    const auto* term = std::ranges::upper_bound(terms_[k], number) - 1;
    const auto total = static_cast<int>(term - terms_[k].begin());
    number -= *term;
    board.add(nth_pit(k), total);
    if (k + 1 < terms_.size()) {
      board.add(nth_pit(k + 1), -total);
    }
  }
  return board;
}

void Numbering::advance(Board& board) const {
  // Raise the first running total that can rise, and clear those before it.
  std::size_t k = 1;
  while (k + 1 < terms_.size() && board.at(nth_pit(k)) == 0) {
    ++k;
  }
  const int first = board.at(nth_pit(0));
  board.add(nth_pit(0), -first);
  board.add(nth_pit(k - 1), first + 1);
  board.add(nth_pit(k), -1);
}

}  // namespace mancala::engine
