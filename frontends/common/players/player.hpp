#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "resources/budget.hpp"

namespace mancala::app {

inline constexpr std::int64_t most_milliseconds = 1'000'000'000;
inline constexpr std::int64_t most_nodes = 1'000'000'000'000'000;
inline constexpr int most_threads = 256;
inline constexpr int top_level = 10;  ///< Of the ladder: it is Hard.

/// Who sits on one side of the board.
struct Player {
  enum class Kind : std::uint8_t { human, easy, medium, hard, uci, level };

  Kind kind = Kind::human;
  std::string name{};       ///< A person's; may be empty.
  engine::Limits limits{};  ///< If none is set, about a second a move.
  int threads = 1;
  std::string evaluation{};  ///< A file, `general`, or empty for the best that is known.
  std::string command{};
  int level = 0;  ///< From 1, and below `top_level`.

  /// Reads `human:name=Ama`, `medium`, `level:3`, `hard:depth=4` or `uci:COMMAND`. Throws
  /// `InputError`.
  static Player parse(std::string_view text);

  static Player at_level(int level);

  [[nodiscard]] bool is_person() const { return kind == Kind::human; }
  /// What `parse` reads, without a person's name.
  [[nodiscard]] std::string spec() const;
  /// The options of `spec` that say how hard it thinks: `depth=4`.
  [[nodiscard]] std::string effort() const;
  /// "Medium", "Level 2", an engine's program, or a person's name if they gave one.
  [[nodiscard]] std::string label() const;

  friend bool operator==(const Player&, const Player&) = default;
};

/// An opponent that menus offer by name.
struct Opponent {
  Player player;
  std::string title;
  std::string description;
};

/// A friend, and then the computer from weakest to strongest.
const std::vector<Opponent>& opponents();
inline constexpr std::size_t usual_opponent = 2;

}  // namespace mancala::app
