#pragma once

#include "match/narration.hpp"
#include "saves/profile.hpp"

namespace mancala::app {

/// Steps through the games of a file, or the rounds of a past match, as one sequence.
class Replay {
 public:
  /// Whoever plays on from a record does so as South, against Medium.
  explicit Replay(std::vector<Record> records);
  explicit Replay(const Match& match);

  /// At the current move; the later moves are those that are undone.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Record& record() const { return records_[index_]; }
  [[nodiscard]] std::size_t record_index() const { return index_; }
  [[nodiscard]] Names names() const { return names_in(record()); }
  /// "Game 2 of 3, move 5 of 40".
  [[nodiscard]] std::string heading() const;
  /// The current move in words, with its comment.
  [[nodiscard]] std::string tell() const;
  /// At the last move of a game that has a result.
  [[nodiscard]] std::optional<Ending> ending() const;

  /// One move forward (1) or back (-1), into the next game if need be. False at either end.
  bool step(int direction);
  /// To after that many moves of the current game, or as near as it has.
  void go_to(std::size_t moves);

  [[nodiscard]] Match match_from_here(Profile& profile) const;

 private:
  void open(std::size_t index, std::size_t moves);

  std::vector<Record> records_;
  BySide<Player> players_;
  std::size_t index_ = 0;
  Game game_;
};

}  // namespace mancala::app
