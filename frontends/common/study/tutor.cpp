#include "study/tutor.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "match/narration.hpp"

namespace mancala::app {
namespace {

/// What the opponent could now capture.
std::string tell_threat(const Game& game, Side opponent) {
  for (const Pick move : game.choices(opponent)) {
    const Summary reply = summarise(game.preview(move), opponent);
    if (!reply.captured.empty()) {
      return fmt::format(" Now {} can play {} and capture {}.", name_of(opponent),
                         written(game, move), reply.seeds_captured());
    }
  }
  return {};
}

}  // namespace

Tutor::Tutor(Profile& profile, const Variant& variant, std::size_t lesson)
    : profile_(&profile),
      variant_(variant.definition()),
      lessons_(lessons_of(variant.definition())),
      lesson_(lesson),
      game_(set_up(variant_, exercise())),
      learner_(mancala::learner(game_)) {}

std::string Tutor::heading() const {
  const std::size_t steps = lesson().exercises.size();
  return fmt::format("Lesson {} of {}: {}{}", lesson_ + 1, lessons_.size(), lesson().title,
                     steps > 1 ? fmt::format(" (step {} of {})", step_ + 1, steps) : "");
}

Names Tutor::names() const {
  Names names{"South", "North"};
  names[learner_] = you;
  return names;
}

std::optional<Spot> Tutor::target() const {
  return target_of(exercise().goal, game_.position().board());
}

Match Tutor::easy_match() const {
  return {Game(variant_), {{}, {PlayerSpec::Kind::easy}}};
}

Pick Tutor::answer() const {
  return game_.read_choice(exercise().answer, learner_);
}

Tutor::Feedback Tutor::attempt(Pick choice) {
  game_.play(move_for(game_, exercise(), choice));
  std::string text = narrate(game_, game_.moves().size(), names());
  if (game_.is_over()) {
    const Ending ending = tell_ending(game_, names(), std::nullopt);
    text += fmt::format(
        " {} {}", ending.reason,
        ending.sums.empty() ? ending.result : fmt::format("{}.", fmt::join(ending.sums, "; ")));
  }
  if (!reached(exercise().goal, game_, learner_)) {
    const bool threatened = exercise().goal.is_safe && game_.position().turn() != Turn::both;
    return {false, text + (threatened ? tell_threat(game_, other(learner_)) : "")};
  }
  if (is_last_step()) {
    profile_->finish(variant_, lesson());
  }
  return {true, text};
}

void Tutor::retry() {
  game_ = set_up(variant_, exercise());
  learner_ = mancala::learner(game_);
}

bool Tutor::advance() {
  if (!is_last_step()) {
    ++step_;
  } else if (lesson_ + 1 < lessons_.size()) {
    ++lesson_;
    step_ = 0;
  } else {
    return false;
  }
  retry();
  return true;
}

Introduction::Introduction(const Variant& variant)
    : how_to_sow(
          "A move lifts all the seeds from one of your pits, and drops them one by one in the "
          "places that follow.") {
  if (!variant.about().goal.empty()) {
    goal = fmt::format("Your goal is to {}.", variant.about().goal);
  } else if (!variant.traits().names_winner) {
    goal = "Your goal is to gather more seeds in your store than your opponent does.";
  }
  if (const auto diagrams = diagrams_of(variant); !diagrams.empty()) {
    demonstration = diagrams.front();
  }
}

std::vector<Lesson> course_of(const Variant& variant) {
  std::vector<Lesson> lessons = lessons_of(variant.definition());
  if (lessons.empty()) {
    throw InputError(fmt::format("{} has no lessons; its rules explain it", variant.about().title));
  }
  return lessons;
}

std::size_t next_lesson(const Profile& profile, const Variant& variant,
                        const std::vector<Lesson>& lessons) {
  const auto open = std::ranges::find_if(
      lessons, [&](const Lesson& each) { return !profile.has_finished(variant, each); });
  return open == lessons.end() ? 0 : static_cast<std::size_t>(open - lessons.begin());
}

}  // namespace mancala::app
