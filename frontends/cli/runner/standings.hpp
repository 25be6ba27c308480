#pragma once

#include <cstdint>
#include <map>
#include <string>

#include <mancala/game/game.hpp>

namespace mancala::cli {

/// One game as the statistics need it.
struct Outcome {
  std::uint64_t pair = 0;  ///< Games with the same opening share it.
  Side first_player{};     ///< The side of the player who is named first.
  Winner winner{};
  int south_margin = 0;
  std::size_t moves = 0;
  bool forfeit = false;
};

/// South's score less North's.
inline int south_margin_of(const Game& game) {
  return game.variant().score(game.position(), Side::south) -
         game.variant().score(game.position(), Side::north);
}

struct Estimate {
  double value = 0;
  double low = 0;  ///< With `high`, a 95% interval.
  double high = 0;
};

/// The difference in rating that gives a share of the points, held within 1200 either way.
double elo_of(double score);

/// Adds up games between two players, in memory that does not grow while pairs are completed.
class Standings {
 public:
  void add(const Outcome& outcome);

  std::uint64_t games = 0;
  std::uint64_t wins = 0;  ///< Of the player who is named first.
  std::uint64_t draws = 0;
  std::uint64_t forfeits = 0;

  [[nodiscard]] std::uint64_t losses() const { return games - wins - draws; }
  /// The share of the points. Intervals treat a pair of games as one observation.
  [[nodiscard]] Estimate score() const { return estimate(&Points::first_player); }
  [[nodiscard]] Estimate south_score() const { return estimate(&Points::south); }
  [[nodiscard]] double mean_margin() const { return per_game(margin_); }
  [[nodiscard]] double mean_south_margin() const { return per_game(south_margin_); }
  [[nodiscard]] double mean_length() const { return per_game(moves_); }

 private:
  struct Points {
    double first_player = 0;
    double south = 0;
  };

  [[nodiscard]] double per_game(double total) const {
    return games == 0 ? 0 : total / static_cast<double>(games);
  }
  [[nodiscard]] Estimate estimate(double Points::* whose) const;

  std::map<std::uint64_t, Points> unpaired_;
  double pairs_ = 0;
  Points pair_sums_;
  Points pair_squares_;
  double margin_ = 0;
  double south_margin_ = 0;
  double moves_ = 0;
};

}  // namespace mancala::cli
