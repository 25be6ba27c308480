#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

#include "screens/choosing.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "study/tutor.hpp"
#include "terminal/board_view.hpp"
#include "terminal/picture.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

void set_task(Console& console, const app::Tutor& tutor, std::optional<Pick> hint = std::nullopt) {
  show_board(console, tutor.game(), tutor.names(), {.hint = hint, .target = tutor.target()});
  console.say(tutor.task(), Style::mark);
  if (const Summary threat = summarise(tutor.threat(), other(tutor.learner())); threat.landing) {
    const Variant& variant = tutor.game().variant();
    console.say(
        tr("If North plays pit {from}, the last seed falls in pit {pit}. That captures {seeds}.",
           {{"from", label_of(threat.lifted.front().pit, variant)},
            {"pit", label_of(threat.landing->pit, variant)},
            {"seeds", threat.seeds_captured()}}),
        Style::warning);
  }
}

void introduce(Console& console, const app::Introduction& introduction, const Variant& variant) {
  console.say();
  console.say(introduction.goal, Style::strong);
  console.say(wording::paragraph(
      {variant.traits().sows_store
           ? tr("Your pits are at the bottom, and your store is the big one marked South.")
           : tr("Your pits are at the bottom."),
       introduction.how_to_sow}));
  if (introduction.demonstration) {
    show_diagram(console, *introduction.demonstration, {app::Names().speaking_to(Side::south)});
  }
}

/// Returns false if the learner leaves before they have found the move.
bool do_exercise(Console& console, app::Tutor& tutor) {
  if (const auto introduction = tutor.introduction()) {
    introduce(console, *introduction, tutor.game().variant());
  }
  console.say();
  console.say(tutor.heading(), Style::strong);
  set_task(console, tutor);
  for (;;) {
    const std::string line = support::folded(
        ask_menu(console, tr("Your move ({pits}), hint or menu",
                             {{"pits", tell_choices(tutor.game(), tutor.learner())}})));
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
        if (feedback.right) {
          console.write('\n' + draw_board(console, tutor.game().variant(), tutor.game().position(),
                                          tutor.names(), {}));
          console.say(feedback.text, Style::mark);
          return true;
        }
        console.say(wording::tell_move(tutor.game(), tutor.game().moves().size(), tutor.names()));
        console.say(feedback.text, Style::warning);
        tutor.retry();
        set_task(console, tutor);
      } else if (line == "hint") {
        set_task(console, tutor, tutor.answer());
        console.say(tr("Hint: {advice}",
                       {{"advice", wording::tell_preview(tutor.game(), tutor.answer())}}));
      } else if (line == "rules") {
        show_rules(console, tutor.game().variant());
      } else if (!line.empty()) {
        console.say(wording::paragraph(
            {tell_how_to_move(tutor.game().variant()), tr("Or type hint, rules, menu or quit.")}));
      }
    } catch (const InputError& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace

void take_lessons(Console& console, app::Profile& profile, const app::Course& course,
                  std::size_t first) {
  for (app::Tutor tutor(profile, course, first); do_exercise(console, tutor);) {
    show_notices(console, profile);
    const bool lesson_is_done = tutor.is_last_step();
    if (lesson_is_done) {
      const std::size_t stars = course.count_finished(profile);
      console.say(fmt::format("[{}{}] {}", std::string(stars, '*'),
                              std::string(course.steps.size() - stars, '.'), tutor.tell_progress()),
                  Style::strong);
    }
    if (!tutor.advance()) {
      console.say(wording::paragraph({tr("That was the last lesson."), tutor.tell_success()}),
                  Style::strong);
      if (console.confirm(tr("Play an easy game now?"), true)) {
        play_match(console, *app::Controller::begin(profile, tutor.easy_match()));
      }
      return;
    }
    if (lesson_is_done && !console.confirm(tr("On to the next?"), true)) {
      return;
    }
  }
}

void choose_lesson(Console& console, app::Profile& profile, const Variant& variant) {
  const app::Course course(variant, profile.catalog());
  std::vector<MenuItem> items;
  items.reserve(course.steps.size());
  for (const auto& [game, lesson] : course.steps) {
    items.push_back({std::to_string(items.size() + 1), course.title_of(items.size()),
                     profile.has_finished(game, lesson) ? tr("done") : ""});
  }
  if (const auto chosen =
          items.size() == 1
              ? 0
              : pick(console, tr("Lessons in {game}", {{"game", app::tell_title(variant.about())}}),
                     items, course.next(profile))) {
    take_lessons(console, profile, course, *chosen);
  }
}

}  // namespace mancala::cli
