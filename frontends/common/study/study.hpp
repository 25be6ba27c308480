#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "study/live_analysis.hpp"
#include "study/notebook.hpp"
#include "study/replay.hpp"
#include "study/review.hpp"

namespace mancala::app {

/// What the analysis board does: a game with its lines, the engine's view of the position on show,
/// the review, and a second try at a mistake.
class Study {
 public:
  Study(Profile& profile, Replay replay);
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  ~Study() { notebook_.keep(replay_); }

  [[nodiscard]] const Replay& replay() const { return replay_; }
  [[nodiscard]] const Game& game() const { return replay_.game(); }
  /// Moves about in the game, or changes it.
  void change(const std::function<void(Replay&)>& how);
  void set_comment(std::string text) { replay_.set_comment(std::move(text)); }
  void note_saved() { notebook_.discard(replay_); }

  /// Whose choice comes next; when both choose at once, South's and then North's.
  [[nodiscard]] std::optional<Side> chooser() const;
  /// Returns whether that completed a move. Throws `InputError`.
  bool choose(Pick choice);
  void play(Move move);

  /// Takes in what the engine has found. Returns whether there is anything new to show.
  bool update(float seconds);
  /// These are empty during a second try.
  [[nodiscard]] MoveValues values() const;
  [[nodiscard]] const Line* best_line() const;

  void ask_for_review() { wants_review_ = true; }
  [[nodiscard]] bool wants_review() const { return wants_review_; }
  /// Null until it is ready.
  [[nodiscard]] const Review* review() const { return review_ ? &*review_ : nullptr; }
  /// How many of the game's own moves come before the position on show, or its variation.
  [[nodiscard]] std::size_t place_in_game() const;
  /// The mistake that was made in the position on show.
  [[nodiscard]] const Remark* mistake_here() const;
  /// To just before it; round to the first, after the last. False if there is none.
  bool go_to_next_mistake();

  /// Whether there is a mistake here, or one that has just been tried again in vain.
  [[nodiscard]] bool can_try_again() const {
    return !trying_ && (mistake_here() != nullptr || missed_);
  }
  void try_again();
  [[nodiscard]] bool is_trying() const { return trying_; }

  /// What there is to say of the position on show.
  [[nodiscard]] std::string tell() const;

 private:
  void arrive();
  bool update_review();
  /// With the cost of the mistake here as the values on the pits now have it.
  [[nodiscard]] Review refined_review() const;
  [[nodiscard]] std::pair<bool, std::string> judge(Move tried) const;

  Folders folders_;
  Replay replay_;
  Notebook notebook_;
  float unkept_seconds_ = 0;
  PendingMove pending_;
  bool trying_ = false;
  bool missed_ = false;
  std::string verdict_;
  LiveAnalysis live_;
  bool wants_review_ = false;
  std::optional<Game> reviewed_;
  std::optional<Review> review_;
  std::atomic<int> percent_ = 0;
  int percent_told_ = 0;
  Task<Review> reviewing_;
};

}  // namespace mancala::app
