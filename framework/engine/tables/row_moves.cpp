#include "tables/row_moves.hpp"

#include <bit>
#include <cstdint>
#include <optional>

namespace mancala::engine {
namespace {

constexpr int most_pits_in_a_word = 8;
constexpr std::uint64_t most_ranks = 1U << 25U;

std::uint64_t counts_of(const Board& board) {
  return std::bit_cast<std::array<std::uint64_t, 6>>(detail::Access::lanes(board)).front();
}

std::uint64_t totals_of(const Board& board) {
  return counts_of(board) * 0x0101010101010101U;
}

/// With the change to the other row's running totals.
std::pair<RowMoves::Outcome, std::uint64_t> outcome_of(const Layer& layer, const Board& board,
                                                       Place pit) {
  Board child = board;
  if (layer.referee->play(child, {Side::south, pit.pit()}, nullptr).has_value()) {
    return {};
  }
  const bool again = child.mover() == Side::south;
  Board after = child.seen_by(Side::south);
  const std::uint64_t change = totals_of(after.turned()) - totals_of(board.turned());
  // With all its seeds in its last pit, a row has rank 0.
  after.add(Place::opponent(board.pits() - 1), after.take(after.all_pits().opponent()));
  const std::uint64_t stride =
      again ? 1 : layer.numbering.count_rows(after.seeds_in(after.all_pits().own()));
  return {{layer.numbering.number(after.seen_by(child.mover())), static_cast<std::uint32_t>(stride),
           static_cast<std::int16_t>(after.lead()), static_cast<std::int16_t>(again ? 1 : -1)},
          change};
}

}  // namespace

RowMoves::RowMoves(const Layer& layer, int own) {
  for (const Board& row : layer.rows_of(own)) {
    const bool fits = row.pits() >= 2 && row.pits() <= most_pits_in_a_word && own > 0 &&
                      own < layer.seeds && layer.numbering.count_rows(layer.seeds) < most_ranks;
    if (fits && !add_moves(layer, row)) {
      options_.resize(starts_.back());
    }
    starts_.push_back(options_.size());
  }
}

bool RowMoves::add_moves(const Layer& layer, const Board& row) {
  const int others = layer.seeds - row.seeds_in_play();
  Change change;
  for (const Place pit : row.filled()) {
    const auto watched = layer.referee->watched(row, pit);
    if (!watched || watched->has_several()) {
      return false;
    }
    const Place key = watched->empty() ? Place::opponent(0) : *watched->begin();
    const auto first_outcome = static_cast<std::uint32_t>(outcomes.size());
    change.first = key.pit();
    change.second.clear();
    for (int count = 0; count <= (watched->empty() ? 0 : others); ++count) {
      Board board = row;
      board.add(key, count);
      board.add(Place::opponent(key.pit() == 0 ? 1 : 0), others - count);
      std::tie(outcomes.emplace_back(), change.second.emplace_back()) =
          outcome_of(layer, board, pit);
    }
    options_.push_back({static_cast<std::uint32_t>(starts_.size() - 1), first_outcome,
                        effects_of(layer, others, change)});
  }
  return true;
}

std::uint32_t RowMoves::effects_of(const Layer& layer, int others, const Change& change) {
  const auto [found, is_new] = first_effects_.try_emplace(change, effects.size());
  const auto& [pit, additions] = change;
  for (const Board& other : is_new ? std::span(layer.rows_of(others)) : std::span<const Board>()) {
    const auto count =
        static_cast<std::uint32_t>(additions.size() == 1 ? 0 : other.at(Place::own(pit)));
    const std::uint64_t rank = layer.numbering.rank(totals_of(other) + additions[count]);
    effects.push_back({static_cast<std::uint32_t>(rank) & 0x1FFFFFFU, count & 0x7FU});
  }
  return found->second;
}

}  // namespace mancala::engine
