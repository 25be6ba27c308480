#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <mancala/runner/pairing.hpp>

namespace mancala {

inline constexpr std::size_t most_ranked_players = 1000;

/// Sorts pairings into groups whose ratings can be compared: they have the same terms, and games
/// link each player to every other, directly or not. The first group has the first pairing.
std::vector<std::vector<Pairing>> linked_groups(std::vector<Pairing> pairings);

/// Everyone who played in such a group, best first.
class Ranking {
 public:
  struct Row {
    Entrant entrant;
    std::uint64_t games = 0;
    double points = 0;
    Pace pace{};
    Forfeits forfeits{};
    Estimate elo{};
    std::map<std::string, double> scores{};  ///< By the opponent's `player`.

    [[nodiscard]] double score() const {
      return games == 0 ? 0.5 : points / static_cast<double>(games);
    }
    /// Nothing if they did not meet.
    [[nodiscard]] std::optional<double> score_against(const Row& opponent) const {
      const auto found = scores.find(opponent.entrant.player);
      return found == scores.end() ? std::nullopt : std::optional(found->second);
    }
  };

  /// Throws `InputError` for more than `most_ranked_players`.
  explicit Ranking(std::span<const Pairing> pairings);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Row> rows_;
};

/// In lines: the ratings, a cross table if it fits, and why any games were forfeited.
std::string to_string(const Ranking& ranking);

}  // namespace mancala
