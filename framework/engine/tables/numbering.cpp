#include "tables/numbering.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace mancala::engine {

Numbering::Tables::Tables(std::size_t pits) {
  for (std::size_t k = 0; k < 2 * pits; ++k) {
    for (std::size_t n = 1; n < terms[k].size(); ++n) {
      const std::uint64_t exactly = k == 0 ? 1 : terms[k - 1][n];
      terms[k][n] = terms[k][n - 1] + std::min(exactly, UINT64_MAX - terms[k][n - 1]);
    }
  }
  for (std::size_t seeds = 0; seeds <= most_seeds; ++seeds) {
    rows[seeds] = pits == 1 ? 1 : terms[pits - 2][seeds + 1];
    std::uint64_t next = terms[2 * pits - 1][seeds];
    for (std::size_t own = 0; own <= seeds; ++own) {
      firsts[own][seeds - own] = std::exchange(next, next + rows[own] * rows[seeds - own]);
    }
  }
}

Numbering::Numbering(int pits) : pits_(static_cast<std::size_t>(pits)) {
  static std::mutex mutex;
  static std::map<std::size_t, Tables> shared;
  const std::scoped_lock lock(mutex);
  tables_ = &shared.try_emplace(pits_, pits_).first->second;
}

int Numbering::seeds_within(std::uint64_t limit) const {
  int seeds = -1;
  while (seeds < most_seeds && count_up_to(seeds + 1) <= std::min(limit, UINT64_MAX - 1)) {
    ++seeds;
  }
  return seeds;
}

Board Numbering::row(int seeds, std::uint64_t rank) const {
  Board board(static_cast<int>(pits_));
  for (std::size_t pit = pits_ - 1; pit > 0; --pit) {
    const Counts& terms = tables_->terms[pit - 1];
    const auto term = std::ranges::upper_bound(terms, rank) - 1;
    const auto before = static_cast<int>(term - terms.begin());
    rank -= *term;
    board.add(Place::own(static_cast<int>(pit)), std::exchange(seeds, before) - before);
  }
  board.add(Place::own(0), seeds);
  return board;
}

std::vector<Board> Numbering::rows_of(int seeds) const {
  std::vector<Board> rows(tables_->rows[static_cast<std::size_t>(seeds)]);
  for (std::size_t rank = 0; rank < rows.size(); ++rank) {
    rows[rank] = row(seeds, rank);
  }
  return rows;
}

Board Numbering::board(std::uint64_t number) const {
  const int seeds = seeds_within(number) + 1;
  int own = seeds;
  while (first_with(own, seeds - own) > number) {
    --own;
  }
  number -= first_with(own, seeds - own);
  const std::uint64_t others = tables_->rows[static_cast<std::size_t>(seeds - own)];
  return joined(row(own, number / others), row(seeds - own, number % others));
}

}  // namespace mancala::engine
