#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <mancala/runner/player.hpp>
#include <mancala/runner/standings.hpp>

namespace mancala {

/// For a player of a match who has no limit of their own, and no clock.
inline constexpr Limits usual_match_limits{.time = Milliseconds(100)};

/// What follows when a player cannot be made, or throws anything but `Forfeit`.
enum class OnError : std::uint8_t { stop, forfeit };

/// Games 1 and 2 share an opening and swap sides, and so on. All that happens by chance in a game
/// follows from the schedule and the game's number.
struct Schedule {
  Variant variant;
  std::uint64_t games = 100;
  std::uint64_t seed = 1;
  /// Random moves. Unless it is 0, no opening comes twice, and later ones are longer if need be.
  int opening_moves = 4;
  std::vector<Game> openings{};  ///< If there are any, they are used in turn instead.
  std::optional<TimeControl> clock{};
  std::size_t most_moves = usual_most_moves;  ///< A game that gets so long is a draw.
  int jobs = 1;                               ///< Games at once.
  std::uint64_t shard = 0;                    ///< From 0. Pairs are dealt to the shards in turn.
  std::uint64_t shards = 1;
  bool wants_all_values = false;
  /// On four rows, where a few random moves often settle a game, draws again if a short search
  /// finds an opening uneven.
  bool wants_even_openings = true;
  std::optional<Game> start{};  ///< Where the random moves begin, if not at the usual start.
  std::optional<Milliseconds> move_time{};  ///< A move that takes longer loses.
  OnError on_error = OnError::stop;

  [[nodiscard]] bool evens_openings() const {
    return wants_even_openings && openings.empty() && !start && opening_moves > 0 &&
           variant.traits().rows == 4;
  }

  [[nodiscard]] std::uint64_t games_in_shard() const;
};

struct PlayedGame {
  struct Decision {
    std::size_t index;  ///< Of the move that it is part of.
    Choice choice;
    std::chrono::duration<double> time{};
  };

  std::uint64_t number;  ///< From 0.
  Game game;
  Winner winner{};
  std::string termination{};  ///< A forfeit or the limit on moves; empty if the rules ended it.
  std::size_t opening_moves = 0;
  std::vector<Decision> decisions{};
  BySide<std::string> names{};  ///< What the players call themselves.
  std::string traceback{};      ///< Of a forfeit, if the player left one.

  [[nodiscard]] Side first_player() const { return sides[number % 2]; }
  [[nodiscard]] bool is_forfeit() const { return !termination.empty() && winner != Winner::draw; }
  [[nodiscard]] bool is_cut_off() const { return !termination.empty() && winner == Winner::draw; }
  /// Of a game that is no draw: 0 if the player who is named first lost it, and otherwise 1.
  [[nodiscard]] std::size_t loser() const { return winner == win_for(first_player()) ? 1 : 0; }
  [[nodiscard]] Outcome outcome() const;
};

struct MatchOptions {
  std::stop_token stop{};  ///< Games that are in play when it comes are dropped.
  /// Hears of one game at a time, as they finish, with the standings that include it.
  std::function<void(const PlayedGame&, const Standings&)> on_game{};
  /// To resume a match: the results so far, and which games' numbers they cover.
  Standings earlier{};
  std::function<bool(std::uint64_t number)> is_played{};
};

/// Plays the schedule's shard. Throws `InputError` for a schedule that cannot be played and,
/// under `OnError::stop`, whatever a player throws besides `Forfeit`.
Standings run_match(const Schedule& schedule, const MakePlayer& first, const MakePlayer& second,
                    MatchOptions options = {});

}  // namespace mancala
