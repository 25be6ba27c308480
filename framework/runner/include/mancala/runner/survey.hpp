#pragma once

#include <cstdint>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include <mancala/engine.hpp>
#include <mancala/runner/standings.hpp>

namespace mancala {

/// South's moves from the start, until the other player's first.
struct FirstTurn {
  std::vector<Move> moves;
  int gain = 0;       ///< In South's score.
  bool wins = false;  ///< It ends the game, or banks more than half of the seeds for good.
};

/// What kind of game a variant is, from the engine's games against itself.
struct Survey {
  static constexpr std::uint64_t usual_games = 200;
  static constexpr std::uint64_t most_games = 100'000;

  struct Rule {
    std::string policy;
    std::size_t games = 0;  ///< In which it mattered.
    std::size_t moves = 0;
  };

  Variant variant;
  FirstTurn first_turn{};
  std::optional<Winner> proved{};
  std::uint64_t nodes_a_move = 0;
  Standings standings{};
  std::vector<std::size_t> lengths{};  ///< Of every game, the shortest first.
  std::size_t length_at_random = 0;  ///< The median. Beginners may fail to end what a search ends.
  std::map<std::string, std::size_t> endings{};  ///< How many games ended for each reason.
  std::vector<Rule> rules{};

  [[nodiscard]] std::size_t median_length() const { return lengths.at(lengths.size() / 2); }
  [[nodiscard]] std::size_t moves() const {
    return std::accumulate(lengths.begin(), lengths.end(), std::size_t{0});
  }
  /// A win in the first turn leaves no doubt.
  [[nodiscard]] Estimate south_score() const {
    return first_turn.wins ? Estimate{1, 1, 1} : standings.south_score();
  }
};

/// Every game begins at the true start. The result follows from the variant, the count and the
/// seed, whatever the threads. Progress is told on the caller's thread. One that is stopped holds
/// the games so far.
Survey survey_of(const Variant& variant, std::uint64_t games = Survey::usual_games,
                 std::uint64_t seed = 1, int threads = 1, const Watch& watch = {});

}  // namespace mancala
