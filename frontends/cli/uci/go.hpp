#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/board/side.hpp>
#include <mancala/engine.hpp>

namespace mancala::cli {

/// A `go` command.
struct Go {
  /// Takes the words after `go`. What it cannot use goes into `complaints`.
  static Go parse(std::span<const std::string_view> words);

  Limits limits;
  BySide<std::optional<Milliseconds>> clocks;
  BySide<Milliseconds> increments;
  std::optional<int> moves_to_go;
  std::string search_moves;  ///< If any are listed, the answer is one of them.
  std::vector<std::string> complaints;
  bool infinite = false;
  bool ponder = false;

  /// The limits for `side`'s move, with time left over for the answer to arrive.
  [[nodiscard]] Limits limits_for(Side side) const;
};

}  // namespace mancala::cli
