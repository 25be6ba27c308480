#pragma once

#include <span>
#include <string_view>

#include <mancala/board/side.hpp>

#include "resources/budget.hpp"

namespace mancala::cli {

/// A `go` command.
struct Go {
  /// Takes the words after `go`. Throws `InputError`.
  static Go parse(std::span<const std::string_view> words);

  engine::Limits limits;
  BySide<std::optional<engine::Milliseconds>> clocks;
  BySide<engine::Milliseconds> increments;
  std::optional<int> moves_to_go;
  bool infinite = false;
  bool ponder = false;

  /// The limits for `side`'s move, with time left over for the answer to arrive.
  [[nodiscard]] engine::Limits limits_for(Side side) const;
};

}  // namespace mancala::cli
