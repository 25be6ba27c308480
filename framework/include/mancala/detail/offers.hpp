#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include <mancala/board/board.hpp>
#include <mancala/board/pick.hpp>

namespace mancala::detail {

/// The offers that one move has met. One that comes round again is no new choice.
class Offers {
 public:
  /// The number of an offer that is made on this board at this place; nothing if it is not new, or
  /// there have been too many.
  std::optional<int> add(const Board& board, Place place) {
    const std::uint64_t state = Access::lanes(board).hash() + Access::lane(place);
    const auto met = std::span(states_).first(static_cast<std::size_t>(count_));
    if (count_ == Pick::max_offers || std::ranges::find(met, state) != met.end()) {
      return std::nullopt;
    }
    states_[met.size()] = state;
    return count_++;
  }

  [[nodiscard]] int count() const { return count_; }

 private:
  std::array<std::uint64_t, Pick::max_offers> states_;  ///< Hashes; only the first are set.
  int count_ = 0;
};

}  // namespace mancala::detail
