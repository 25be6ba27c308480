#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "match/narration.hpp"
#include "saves/profile.hpp"
#include "study/move_tree.hpp"

namespace mancala::app {

/// Steps through the games of a file, or the rounds of a past match, and through their variations.
/// Lines may be added and commented on.
class Replay {
 public:
  /// Whoever plays on from a record does so as South, against Medium.
  explicit Replay(std::vector<Record> records);
  explicit Replay(const Match& match);

  /// At the current move.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const MoveTree& tree() const { return tree_; }
  [[nodiscard]] MoveTree::Id node() const { return node_; }
  [[nodiscard]] bool is_in_main_line() const { return tree_.is_in_main_line(node_); }
  /// With every change so far.
  [[nodiscard]] const std::vector<Record>& records() const { return records_; }
  [[nodiscard]] const Record& record() const { return records_[index_]; }
  [[nodiscard]] std::size_t record_index() const { return index_; }
  /// How many changes there have been.
  [[nodiscard]] std::size_t edits() const { return edits_; }
  [[nodiscard]] Names names() const { return names_in(record()); }

  /// "Game 2 of 3. After 3. E (5 of 40)".
  [[nodiscard]] std::string heading() const;
  /// The current move with its number and signs: `3. E?!`.
  [[nodiscard]] std::string label() const {
    return tree_[node_].listed.label() + tree_[node_].symbols();
  }
  /// The current move in words, with its comment.
  [[nodiscard]] std::string tell() const;
  /// The lines that might have been played in place of the current move, each as text.
  [[nodiscard]] std::vector<std::string> variations() const;
  /// At the end of a line that has a result.
  [[nodiscard]] std::optional<Ending> ending() const;

  /// One move forward (1) or back (-1), into the next game if need be. False at either end.
  bool step(int direction);
  /// To the next (1) or the previous (-1) of the moves that were tried here. False if there is
  /// none.
  bool switch_line(int direction);
  /// To after that many moves of the main line, or as near as it has.
  void go_to(std::size_t moves);
  void go_to_node(MoveTree::Id id);
  /// The same as `go_to`, in any of the games.
  void open(std::size_t index, std::size_t moves);

  /// Follows the move if it is there, and otherwise adds it. Throws `InputError` if it is illegal.
  void play(Move move);
  void set_comment(std::string text);
  /// As `MoveTree::toggle_sign`, on the current move.
  void toggle_sign(const std::string& symbol);
  /// The current move and all that follows it.
  void remove_move();
  void promote_line();

  [[nodiscard]] Match match_from_here(Profile& profile, Side own = Side::south) const;

 private:
  void edited();

  std::vector<Record> records_;
  BySide<PlayerSpec> players_;
  std::size_t index_ = 0;
  MoveTree tree_;
  MoveTree::Id node_ = MoveTree::root;
  Game game_;
  std::size_t edits_ = 0;
};

}  // namespace mancala::app
