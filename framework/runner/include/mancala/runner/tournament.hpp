#pragma once

#include <functional>
#include <span>
#include <vector>

#include <mancala/runner/match.hpp>
#include <mancala/runner/ratings.hpp>

namespace mancala {

/// The games between two players of a round robin, who are numbered from 0.
struct Encounter {
  std::size_t first = 0;
  std::size_t second = 0;
  Standings standings{};

  /// As `rate` takes it.
  [[nodiscard]] Meeting meeting() const {
    return {first, second, standings.score().value, standings.evidence()};
  }
};

/// Each two of so many players, in the order in which they play, with no games yet.
std::vector<Encounter> round_robin(std::size_t players);

/// Plays the schedule between each two players. `options_for` gives those of each encounter, by its
/// index; once their `stop` is requested, the rest keep their `earlier` standings.
std::vector<Encounter> run_tournament(
    const Schedule& schedule, std::span<const MakePlayer> players,
    const std::function<MatchOptions(std::size_t)>& options_for = {});

}  // namespace mancala
