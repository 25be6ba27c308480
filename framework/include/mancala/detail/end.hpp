#pragma once

#include <cstdint>

#include <mancala/board/board.hpp>

namespace mancala::detail {

/// Whether a game is over and, for the mover of its last board, how it came out.
enum class End : std::uint8_t { none, by_stores, win, loss, draw };

constexpr bool is_over(End end) {
  return end != End::none;
}

/// The same end as the other player sees it.
constexpr End turned(End end) {
  if (end == End::win || end == End::loss) {
    return end == End::win ? End::loss : End::win;
  }
  return end;
}

/// 1 if the mover of a finished game's board has won, -1 if they have lost, and otherwise 0.
inline int result_for_mover(End end, const Board& board) {
  const bool counted = end == End::by_stores;
  return static_cast<int>(counted ? board.lead() > 0 : end == End::win) -
         static_cast<int>(counted ? board.lead() < 0 : end == End::loss);
}

}  // namespace mancala::detail
