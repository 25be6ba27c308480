#pragma once

#include <cstdint>
#include <optional>

#include <mancala/game/variant.hpp>

namespace mancala {

/// How a start differs from the usual one.
struct Deal {
  /// Extra seeds: in the store or, where a store is not the score, one to a pit.
  BySide<int> head_start{};
  /// Scatters the seeds, alike for both players. The same number gives the same start.
  std::optional<std::uint64_t> shuffle{};

  /// `first` moves, unless the game opens together. Throws `InputError` if there are too many
  /// seeds.
  [[nodiscard]] Position start(const Variant& variant, Side first = Side::south) const;

  friend bool operator==(const Deal&, const Deal&) = default;
};

/// For both players together. It is 0 in a game where more seeds are no sure help.
int most_head_start(const Variant& variant);

}  // namespace mancala
