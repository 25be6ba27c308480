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

/// Who sits on one side of the board.
struct Player {
  enum class Kind : std::uint8_t { human, easy, medium, hard, uci };

  Kind kind = Kind::human;
  std::string name{};       ///< A person's; may be empty.
  engine::Limits limits{};  ///< If none is set, about a second a move.
  int threads = 1;
  std::string evaluation{};  ///< A file, `general`, or empty for the best that is known.
  std::string command{};

  /// Reads `human:name=Ama`, `medium`, `hard:depth=4` or `uci:COMMAND`. Throws `InputError`.
  static Player parse(std::string_view text);

  [[nodiscard]] bool is_person() const { return kind == Kind::human; }
  /// What `parse` reads, without a person's name.
  [[nodiscard]] std::string spec() const;
  /// The options of `spec` that say how hard it thinks: `depth=4`.
  [[nodiscard]] std::string effort() const;
  /// "Medium", "Hard 2", an engine's program, or a person's name if they gave one.
  [[nodiscard]] std::string label() const;

  friend bool operator==(const Player&, const Player&) = default;
};

/// An opponent that menus offer.
struct Level {
  Player player;
  std::string title;
  std::string description;
};

/// A friend, and then the computer from weakest to strongest.
const std::vector<Level>& levels();
inline constexpr std::size_t usual_level = 2;

}  // namespace mancala::app
