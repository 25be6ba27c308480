#include "study/tutor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/game/exercise.hpp>

#include "match/narration.hpp"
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
    throw InputError(
        tr("{game} has no lessons; its rules explain it", {{"game", tell_title(goal.about())}}));
  }
}

std::string Course::title_of(std::size_t step) const {
  const auto& [variant, lesson] = steps[step];
  return steps.front().variant == goal
             ? tr(lesson.title)
             : tr("{game}: {lesson}",
                  {{"game", tell_title(variant.about())}, {"lesson", tr(lesson.title)}});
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
  if (traits.stores_shrink) {
    how_to_sow =
        tr("Most of your seeds start in your hand, beside the board. Each move begins by adding "
           "one of them to a pit.");
  } else if (traits.rows == 4) {
    how_to_sow =
        tr("The two near rows are yours. Pick a pit, and its seeds drop one by one round those two "
           "rows.");
  } else {
    how_to_sow =
        tr("Pick one of your pits. Its seeds drop one by one into the places that follow. That is "
           "called sowing.");
  }
  if (!variant.about().goal.empty()) {
    goal = tr("Your goal: {goal}.", {{"goal", tr(variant.about().goal)}});
  } else if (!traits.names_winner) {
    goal = tr("Your goal is to get more seeds in your store than the other player.");
  }
  if (const auto diagrams = diagrams_of(variant); !diagrams.empty()) {
    demonstration = diagrams.front();
  }
}

Tutor::Tutor(Profile& profile, Course course, std::size_t lesson, std::size_t step)
    : profile_(&profile),
      course_(std::move(course)),
      lesson_(lesson),
      step_(std::min(step, this->lesson().exercises.size() - 1)),
      game_(set_up(variant(), exercise())),
      learner_(mancala::learner(game_)) {}

std::string Tutor::heading() const {
  const std::size_t steps = lesson().exercises.size();
  const Blanks blanks{{"lesson", lesson_ + 1},
                      {"lessons", course_.steps.size()},
                      {"title", course_.title_of(lesson_)},
                      {"step", step_ + 1},
                      {"steps", steps}};
  return steps > 1 ? tr("Lesson {lesson} of {lessons}: {title} (step {step} of {steps})", blanks)
                   : tr("Lesson {lesson} of {lessons}: {title}", blanks);
}

std::optional<Introduction> Tutor::introduction() const {
  const bool is_first =
      step_ == 0 && (lesson_ == 0 || course_.steps[lesson_ - 1].variant != variant());
  return is_first ? std::optional(Introduction(variant())) : std::nullopt;
}

Names Tutor::names() const {
  return Names().speaking_to(learner_);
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
    if (at_risk > 0) {
      return {false, tr("Not that one: {who} can still capture {seeds}. Try again.",
                        {{"who", names()[other(learner_)]}, {"seeds", at_risk}})};
    }
    return {false, target() ? tr("Not that one: the last seed fell somewhere else. Try again.")
                            : tr("Not that one. Try again.")};
  }
  if (is_last_step()) {
    profile_->finish(variant(), lesson());
  }
  const std::string& why = exercise().why;
  return {true,
          wording::paragraph(
              {game_.winner() == win_for(other(learner_)) ? "" : tr("Well done!"),
               why.empty() ? wording::headline(game_, game_.moves().size(), names()) : tr(why)})};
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
  return tr_count("You have finished {done} of {n} lesson.",
                  "You have finished {done} of {n} lessons.", std::ssize(course_.steps),
                  {{"done", course_.count_finished(*profile_)}});
}

std::string Tutor::tell_success() const {
  return tr("You can play {game}!", {{"game", tell_title(course_.goal.about())}});
}

Match Tutor::easy_match() {
  const PlayerSpec easy{PlayerSpec::Kind::easy};
  remember_opponent(profile_->settings(), course_.goal, easy);
  return {Game(course_.goal), {{}, easy}};
}

}  // namespace mancala::app
