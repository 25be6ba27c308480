#include <mancala/runner/tournament.hpp>

namespace mancala {

std::vector<Encounter> round_robin(std::size_t players) {
  std::vector<Encounter> encounters;
  for (std::size_t first = 0; first < players; ++first) {
    for (std::size_t second = first + 1; second < players; ++second) {
      encounters.push_back({first, second});
    }
  }
  return encounters;
}

std::vector<Encounter> run_tournament(const Schedule& schedule, std::span<const MakePlayer> players,
                                      const std::function<MatchOptions(std::size_t)>& options_for) {
  std::vector<Encounter> encounters = round_robin(players.size());
  for (std::size_t index = 0; auto& [first, second, standings] : encounters) {
    const MatchOptions options = options_for ? options_for(index++) : MatchOptions();
    standings = options.stop.stop_requested()
                    ? options.earlier
                    : run_match(schedule, players[first], players[second], options);
  }
  return encounters;
}

}  // namespace mancala
