#pragma once

#include <mancala/game/game.hpp>

#include "match/match.hpp"
#include "saves/profile.hpp"
#include "study/diagrams.hpp"

namespace mancala::app {

/// Takes a learner through one lesson, and remembers that they finished it.
class Tutor {
 public:
  struct Feedback {
    bool right = false;
    std::string text;
  };

  Tutor(Profile& profile, const Variant& variant, std::size_t lesson);

  [[nodiscard]] const Lesson& lesson() const { return lessons_[lesson_]; }
  /// "Lesson 2 of 7: The earned move (step 1 of 2)".
  [[nodiscard]] std::string heading() const;
  [[nodiscard]] const Exercise& exercise() const { return lesson().exercises[step_]; }
  /// With the learner's move in it, once they have made one.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Side learner() const { return learner_; }
  [[nodiscard]] Names names() const;
  /// The pit that the task calls marked.
  [[nodiscard]] std::optional<Spot> target() const;
  /// A game against Easy, for when the lessons are over.
  [[nodiscard]] Match easy_match() const;
  /// Before the learner has moved.
  [[nodiscard]] Pick answer() const;

  /// Plays the choice and says how it went. Throws `InputError` if it is illegal.
  Feedback attempt(Pick choice);
  void retry();
  /// To the next exercise, or the first of the next lesson. False if that was the very last.
  bool advance();
  [[nodiscard]] bool is_last_step() const { return step_ + 1 == lesson().exercises.size(); }

  [[nodiscard]] bool is_very_last() const {
    return is_last_step() && lesson_ + 1 == lessons_.size();
  }

 private:
  Profile* profile_;
  Variant variant_;
  std::vector<Lesson> lessons_;
  std::size_t lesson_;
  std::size_t step_ = 0;
  Game game_;
  Side learner_;
};

/// What comes before a game's first lesson: its goal, and a move to watch.
struct Introduction {
  explicit Introduction(const Variant& variant);

  std::string goal;
  std::string how_to_sow;
  std::optional<Diagram> demonstration;
};

/// The game's lessons. Throws `InputError` if its rules leave nothing to teach.
std::vector<Lesson> course_of(const Variant& variant);

/// The first lesson of the variant that has not been finished, or the first if all have.
std::size_t next_lesson(const Profile& profile, const Variant& variant,
                        const std::vector<Lesson>& lessons);

}  // namespace mancala::app
