#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/runner/ranking.hpp>
#include <mancala/runner/ratings.hpp>

namespace mancala {

std::vector<std::vector<Pairing>> linked_groups(std::vector<Pairing> pairings) {
  std::vector<std::vector<Pairing>> groups;
  while (!pairings.empty()) {
    const MatchTerms terms = pairings.front().terms;
    std::set<std::string> players{pairings.front().entrants[0].player};
    const auto is_apart = [&](const Pairing& each) {
      return each.terms != terms || (!players.contains(each.entrants[0].player) &&
                                     !players.contains(each.entrants[1].player));
    };
    std::vector<Pairing>& group = groups.emplace_back();
    for (auto joining = std::ranges::stable_partition(pairings, is_apart); !joining.empty();
         joining = std::ranges::stable_partition(pairings, is_apart)) {
      for (Pairing& each : joining) {
        players.insert({each.entrants[0].player, each.entrants[1].player});
        group.push_back(std::move(each));
      }
      pairings.erase(joining.begin(), joining.end());
    }
  }
  return groups;
}

Ranking::Ranking(std::span<const Pairing> pairings) {
  std::map<std::string, std::size_t> numbers;
  std::vector<Meeting> meetings;
  for (const auto& [terms, entrants, standings, paces, forfeits] : pairings) {
    std::array<std::size_t, 2> both{};
    const double score = standings.score().value;
    for (std::size_t i = 0; i < 2; ++i) {
      both[i] = numbers.try_emplace(entrants[i].player, numbers.size()).first->second;
      Row& row = both[i] < rows_.size() ? rows_[both[i]] : rows_.emplace_back(Row{entrants[i]});
      if (standings.games > 0 && entrants[0].player != entrants[1].player) {
        const double share = row.scores[entrants[1 - i].player] = i == 0 ? score : 1 - score;
        row.games += standings.games;
        row.points += share * static_cast<double>(standings.games);
        row.pace += paces[i];
        row.forfeits += forfeits[i];
      }
    }
    if (both[0] != both[1]) {
      meetings.push_back({both[0], both[1], score, standings.evidence()});
    }
  }
  if (rows_.size() > most_ranked_players) {
    throw InputError(fmt::format("{} players are more than the {} that can be ranked", rows_.size(),
                                 most_ranked_players));
  }
  const std::vector<Estimate> ratings = rate(rows_.size(), meetings);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    // Rounded, so that the order in which the games came leaves no trace.
    const auto rounded = [](double elo) { return std::round(elo * 100) / 100 + 0.0; };
    rows_[i].elo = {rounded(ratings[i].value), rounded(ratings[i].low), rounded(ratings[i].high)};
    rows_[i].points = std::round(rows_[i].points * 2) / 2;
  }
  std::ranges::sort(rows_, {},
                    [](const Row& row) { return std::pair(-row.elo.value, row.entrant.player); });
}

}  // namespace mancala
