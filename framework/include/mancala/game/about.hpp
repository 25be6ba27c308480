#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/game/lesson.hpp>
#include <mancala/policies/setup.hpp>

namespace mancala {

/// Which way the seeds go on screen. It changes the picture, never the notation.
enum class Direction : std::uint8_t { anticlockwise, clockwise };

/// The game's own words, where it has them.
struct Words {
  std::string pit{};
  std::string store{};
  std::string capture{};
  std::string dead_end{};  ///< A last seed in an empty pit that captures nothing.
  std::string closed_pit{};
};

/// All that frontends know of a game besides its rules. Only `name` must be given.
struct About {
  std::string name{};  ///< Lower-case letters, digits and hyphens.
  std::string title{};
  std::vector<std::string> aliases{};
  std::string summary{};  ///< A line on where it is played and what is special about it.
  BoardSize size{};
  std::vector<BoardSize> other_sizes{};  ///< Offered in menus.
  Direction direction = Direction::anticlockwise;
  Words words{};
  bool featured = false;       ///< In the front of the menu.
  std::string hard_warning{};  ///< Shown where a player chooses the opponent.
  /// What other programs call it, under its default options, in a record. The first game in a
  /// catalog that has such a name is assumed by records and engines that name no game.
  std::string record_name{};
  std::vector<Lesson> lessons{};
  /// The text of files written by `mancala fit`. It must outlive the catalog.
  std::vector<std::string_view> evaluations{};
};

}  // namespace mancala
