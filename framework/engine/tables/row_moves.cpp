#include "tables/row_moves.hpp"

#include <bit>
#include <cstdint>
#include <optional>

namespace mancala::engine {
namespace {

std::uint64_t counts_of(const Board& board) {
  return std::bit_cast<std::array<std::uint64_t, 6>>(detail::Access::lanes(board)).front();
}

std::uint64_t totals_of(const Board& board) {
  return counts_of(board) * 0x0101010101010101U;
}

/// Nothing if the move ends the game.
std::optional<RowMoves::Outcome> outcome_of(const Layer& layer, const Board& board, Place pit) {
  Board child = board;
  if (layer.referee->play(child, {Side::south, pit.pit()}, nullptr).has_value()) {
    return std::nullopt;
  }
  const bool again = child.mover() == Side::south;
  Board after = child.seen_by(Side::south);
  const std::uint64_t change = totals_of(after.turned()) - totals_of(board.turned());
  // With all its seeds in its last pit, a row has rank 0.
  after.add(Place::opponent(board.pits() - 1), after.take(after.all_pits().opponent()));
  const std::uint64_t stride =
      again ? 1 : layer.numbering.count_rows(after.seeds_in(after.all_pits().own()));
  return RowMoves::Outcome{layer.numbering.number(after.seen_by(child.mover())), change,
                           static_cast<std::uint32_t>(stride),
                           static_cast<std::int16_t>(after.lead()),
                           static_cast<std::int16_t>(again ? 1 : -1)};
}

}  // namespace

RowMoves::RowMoves(const Layer& layer, int own) {
  rows.reserve(layer.rows_of(own).size());
  for (const Board& row : layer.rows_of(own)) {
    const auto first = static_cast<std::uint32_t>(options.size());
    const bool fits =
        row.pits() >= 2 && row.pits() <= int{most_pits} && own > 0 && own < layer.seeds;
    const bool played = fits && add_moves(layer, row);
    rows.push_back({counts_of(row), totals_of(row), first,
                    played ? static_cast<std::uint32_t>(options.size()) - first : 0});
  }
}

bool RowMoves::add_moves(const Layer& layer, const Board& row) {
  const int others = layer.seeds - row.seeds_in_play();
  for (const Place pit : row.filled()) {
    const auto watched = layer.referee->watched(row, pit);
    if (!watched || watched->size() > 1) {
      return false;
    }
    const Place key = watched->empty() ? Place::opponent(0) : *watched->begin();
    options.push_back({static_cast<std::uint32_t>(outcomes.size()),
                       static_cast<std::uint8_t>(8 * key.pit()),
                       static_cast<std::uint8_t>(watched->empty() ? 0 : UINT8_MAX)});
    for (int count = 0; count <= (watched->empty() ? 0 : others); ++count) {
      Board board = row;
      board.add(key, count);
      board.add(Place::opponent(key.pit() == 0 ? 1 : 0), others - count);

      outcomes.push_back(outcome_of(layer, board, pit).value_or(Outcome()));
    }
  }
  return true;
}

}  // namespace mancala::engine
