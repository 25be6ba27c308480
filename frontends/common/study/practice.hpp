#pragma once

#include <optional>
#include <string>
#include <vector>

#include "saves/profile.hpp"
#include "study/puzzles.hpp"

namespace mancala::app {

/// A person's run of puzzles in one game. Its level rises with each that they solve at the first
/// try, falls with each that they miss, and is remembered.
class Practice {
 public:
  struct Feedback {
    bool right = false;
    std::string text;
    std::vector<Move> refutation{};  ///< What follows a wrong move.
  };

  Practice(Profile& profile, const Variant& variant);

  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  /// One that `is_scored` has been tried before, and no longer changes the level.
  void pose(Puzzle puzzle, bool is_scored = false);
  [[nodiscard]] std::string task() const;
  /// Judges a legal move.
  Feedback attempt(Move move);
  /// Gives the answer, which counts as a miss.
  std::string reveal();

 private:
  void score(bool solved);
  [[nodiscard]] std::string explanation() const;

  Profile* profile_;
  std::string key_;
  int level_;
  std::optional<Puzzle> puzzle_;
  bool scored_ = false;
};

/// Every round of that game, under any options, in the person's history.
std::vector<Game> past_games_of(Profile& profile, const Variant& variant);

}  // namespace mancala::app
