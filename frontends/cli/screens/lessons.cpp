#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "screens/choosing.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "study/tutor.hpp"
#include "terminal/board_view.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

void set_task(Console& console, const app::Tutor& tutor, std::optional<Pick> hint = std::nullopt) {
  show_board(console, tutor.game(), tutor.names(), {.hint = hint, .target = tutor.target()});
  console.say(tutor.exercise().task, Style::mark);
}

void introduce(Console& console, const Variant& variant) {
  const app::Introduction introduction(variant);
  console.say();
  console.say(introduction.goal, Style::strong);
  console.say("Your pits are at the bottom. " + introduction.how_to_sow);
  if (introduction.demonstration) {
    show_diagram(console, *introduction.demonstration, {std::string(app::you), "North"});
  }
}

/// Returns false if the learner leaves before they have found the move.
bool do_exercise(Console& console, app::Tutor& tutor) {
  console.say();
  console.say(tutor.heading(), Style::strong);
  set_task(console, tutor);
  for (;;) {
    const std::string line = support::folded(ask_menu(
        console,
        fmt::format("Your move ({}), hint or menu", tell_choices(tutor.game(), tutor.learner()))));
    if (line == "menu" || line == "back") {
      return false;
    }
    try {
      if (MoveDraft::is_move(tutor.game(), line)) {
        const auto choice =
            complete_choice(console, tutor.game(), tutor.names(), tutor.learner(), line);
        if (!choice) {
          continue;
        }
        const auto feedback = tutor.attempt(*choice);
        console.say(feedback.text);
        if (feedback.right) {
          show_board(console, tutor.game(), tutor.names());
          console.say("Right. " + tutor.exercise().why, Style::mark);
          return true;
        }
        console.say("Not quite. Try again.", Style::warning);
        tutor.retry();
        set_task(console, tutor);
      } else if (line == "hint") {
        set_task(console, tutor, tutor.answer());
        console.say("Hint: " + wording::tell_preview(tutor.game(), tutor.answer()));
      } else if (line == "rules") {
        show_rules(console, tutor.game().variant());
      } else if (!line.empty()) {
        console.say(tell_how_to_move(tutor.game().variant()) +
                    " Or type hint, rules, menu or quit.");
      }
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace

void take_lessons(Console& console, app::Profile& profile, const Variant& variant,
                  std::size_t first) {
  app::Tutor tutor(profile, variant, first);
  if (first == 0) {
    introduce(console, variant);
  }
  while (do_exercise(console, tutor)) {
    show_notices(console, profile);
    const bool lesson_is_done = tutor.is_last_step();
    if (!tutor.advance()) {
      console.say(fmt::format("That was the last lesson in {}. ", variant.about().title),
                  Style::strong);
      if (console.confirm("Play an easy game now?", true)) {
        play_match(console, *app::Controller::begin(profile, tutor.easy_match()));
      }
      return;
    }
    if (lesson_is_done && !console.confirm("Lesson finished. On to the next?", true)) {
      return;
    }
  }
}

void choose_lesson(Console& console, app::Profile& profile, const Variant& variant) {
  std::vector<MenuItem> items;
  const std::vector<Lesson> lessons = app::course_of(variant);
  if (lessons.size() == 1) {
    take_lessons(console, profile, variant, 0);
    return;
  }
  for (const Lesson& lesson : lessons) {
    items.push_back({std::to_string(items.size() + 1), lesson.title,
                     profile.has_finished(variant, lesson) ? "done" : ""});
  }
  if (const auto chosen = pick(console, "Lessons in " + variant.about().title, items,
                               app::next_lesson(profile, variant, lessons))) {
    take_lessons(console, profile, variant, *chosen);
  }
}

}  // namespace mancala::cli
