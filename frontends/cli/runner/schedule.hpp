#pragma once

#include <array>
#include <functional>
#include <stop_token>

#include "match/match.hpp"
#include "platform/folders.hpp"
#include "players/computer.hpp"
#include "runner/standings.hpp"

namespace mancala::cli {

inline constexpr int usual_opening = 4;  ///< Random moves.

/// Games 1 and 2 share a random opening and swap sides, and so on. All that happens by chance in a
/// game follows from the seed and the game's number.
struct Schedule {
  Variant variant;
  std::array<app::Player, 2> players;
  std::uint64_t games = 0;
  std::uint64_t seed = 0;
  int opening_moves = 0;
  std::uint64_t shard = 0;  ///< From 0. Pairs are dealt to the shards in turn.
  std::uint64_t shards = 1;
  std::size_t most_moves = engine::usual_most_moves;  ///< A game that gets so long is a draw.

  /// The number, from 0, of this shard's `index`th game; `games` or more once there are no more.
  [[nodiscard]] std::uint64_t game_number(std::uint64_t index) const {
    return (index / 2 * shards + shard) * 2 + index % 2;
  }
  [[nodiscard]] std::uint64_t games_in_shard() const;
};

/// How results name a player: with the effort that the match gave an outside engine.
std::string name_in_results(const app::Player& player);

struct PlayedGame {
  std::uint64_t number;  ///< From 0.
  Game game;
  std::size_t opening_moves = 0;
  std::optional<app::Declared> declared{};  ///< A forfeit, or a draw at the limit on moves.
  /// What the mover expected at each move, if it searched; South's when both chose.
  std::vector<std::optional<double>> values{};

  [[nodiscard]] Side first_player() const { return sides[number % 2]; }
  [[nodiscard]] bool is_forfeit() const { return declared && declared->winner != Winner::draw; }
  [[nodiscard]] Outcome outcome() const;
};

/// Makes the first (0) or the second (1) player, once for each job.
using Seating = std::function<std::unique_ptr<app::Computer>(std::size_t)>;
/// The schedule's own players.
Seating seating(const Schedule& schedule, const app::Folders& folders);

/// Plays the shard, `jobs` games at once. `on_game` is called for one game at a time, as they
/// finish. Games that are in play when `stop` comes are dropped.
void run_schedule(const Schedule& schedule, const Seating& seat, int jobs,
                  const std::stop_token& stop,
                  const std::function<void(const PlayedGame&)>& on_game);

}  // namespace mancala::cli
