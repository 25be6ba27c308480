#include "study/tutor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/game/exercise.hpp>

#include "match/narration.hpp"
#include "play/setup.hpp"
#include "text/text.hpp"

namespace mancala::app {

Course::Course(const Variant& variant, const Catalog& catalog) : goal(variant.definition()) {
  std::vector<Definition> games;
  for (const std::string& name : goal.about().learn_first) {
    if (const Definition* simpler = catalog.find(name)) {
      games.push_back(*simpler);
    }
  }
  games.push_back(goal.definition());
  for (const Definition& game : games) {
    for (Lesson& lesson : lessons_of(game)) {
      steps.push_back({Variant(game), std::move(lesson)});
    }
  }
  if (steps.empty()) {
    throw InputError(fmt::format("{} has no lessons; its rules explain it", goal.about().title));
  }
}

std::string Course::title_of(std::size_t step) const {
  const auto& [variant, lesson] = steps[step];
  return steps.front().variant == goal ? lesson.title : variant.about().title + ": " + lesson.title;
}

std::size_t Course::next(const Profile& profile) const {
  const auto open = std::ranges::find_if(
      steps, [&](const Step& step) { return !profile.has_finished(step.variant, step.lesson); });
  return open == steps.end() ? 0 : static_cast<std::size_t>(open - steps.begin());
}

std::size_t Course::count_finished(const Profile& profile) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      steps, [&](const Step& step) { return profile.has_finished(step.variant, step.lesson); }));
}

Introduction::Introduction(const Variant& variant) {
  const Traits& traits = variant.traits();
  const char* const two_or_four = traits.rows == 4 ? "how-to-sow-ring" : "how-to-sow";
  how_to_sow = wording::say(traits.stores_shrink ? "how-to-sow-hand" : two_or_four);
  if (!variant.about().goal.empty()) {
    goal = wording::say("goal", {{"goal", variant.about().goal}});
  } else if (!traits.names_winner) {
    goal = wording::say("goal-store");
  }
  if (const auto diagrams = diagrams_of(variant); !diagrams.empty()) {
    demonstration = diagrams.front();
  }
}

Tutor::Tutor(Profile& profile, Course course, std::size_t lesson)
    : profile_(&profile),
      course_(std::move(course)),
      lesson_(lesson),
      game_(set_up(variant(), exercise())),
      learner_(mancala::learner(game_)) {}

std::string Tutor::heading() const {
  const std::size_t steps = lesson().exercises.size();
  return fmt::format("Lesson {} of {}: {}{}", lesson_ + 1, course_.steps.size(),
                     course_.title_of(lesson_),
                     steps > 1 ? fmt::format(" (step {} of {})", step_ + 1, steps) : "");
}

std::optional<Introduction> Tutor::introduction() const {
  const bool is_first =
      step_ == 0 && (lesson_ == 0 || course_.steps[lesson_ - 1].variant != variant());
  return is_first ? std::optional(Introduction(variant())) : std::nullopt;
}

Names Tutor::names() const {
  Names names{"South", "North"};
  names[learner_] = you;
  return names;
}

std::optional<Spot> Tutor::target() const {
  const Goal& goal = exercise().goal;
  return goal.earns_move && variant().traits().sows_store
             ? Spot::store(learner_)
             : target_of(goal, game_.position().board());
}

Events Tutor::threat() const {
  return exercise().goal.is_safe ? threat_by(game_, other(learner_)) : Events();
}

Pick Tutor::answer() const {
  return game_.read_choice(exercise().answer, learner_);
}

Tutor::Feedback Tutor::attempt(Pick choice) {
  game_.play(move_for(game_, exercise(), choice));
  if (!reached(exercise().goal, game_, learner_)) {
    const int at_risk = exercise().goal.is_safe ? greatest_capture(game_, other(learner_)) : 0;
    const char* const plain = target() ? "missed-place" : "missed";
    return {false, wording::say(at_risk > 0 ? "missed-threat" : plain,
                                {{"who", name_of(other(learner_))}, {"seeds", at_risk}})};
  }
  if (is_last_step()) {
    profile_->finish(variant(), lesson());
  }
  const std::string& why = exercise().why;
  return {true, wording::paragraph(
                    {game_.winner() == win_for(other(learner_)) ? "" : wording::say("well-done"),
                     why.empty() ? wording::headline(game_, game_.moves().size(), names()) : why})};
}

void Tutor::retry() {
  game_ = set_up(variant(), exercise());
  learner_ = mancala::learner(game_);
}

bool Tutor::advance() {
  if (is_very_last()) {
    return false;
  }
  if (is_last_step()) {
    ++lesson_;
    step_ = 0;
  } else {
    ++step_;
  }
  retry();
  return true;
}

std::string Tutor::tell_progress() const {
  return wording::say("lesson-done",
                      {{"done", static_cast<int>(course_.count_finished(*profile_))},
                       {"lessons", support::counted(std::ssize(course_.steps), "lesson")}});
}

std::string Tutor::tell_success() const {
  return wording::say("course-done", {{"game", course_.goal.about().title}});
}

Match Tutor::easy_match() {
  const PlayerSpec easy{PlayerSpec::Kind::easy};
  remember_opponent(profile_->settings(), course_.goal, easy);
  return {Game(course_.goal), {{}, easy}};
}

}  // namespace mancala::app
