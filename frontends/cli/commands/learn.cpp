#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "command.hpp"
#include "screens/conversations.hpp"
#include "study/tutor.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

void run_learn(const Invocation& call) {
  const Variant variant = call.variant();

  app::Profile profile(call.catalog, call.folders, call.roster);
  show_notices(call.console, profile);
  if (call.arguments.words().size() == 1) {
    choose_lesson(call.console, profile, variant);
    return;
  }
  const std::string& given = call.arguments.words()[1];
  const app::Course course(variant, call.catalog);
  // A name means the game's own lesson, and not that of a simpler game.
  const auto names = support::names_of(course.steps, [&](const app::Course::Step& step) {
    return (step.variant == course.goal ? "" : step.variant.name() + '-') + step.lesson.name;
  });
  take_lessons(call.console, profile, course,
               support::to_number(given)
                   ? static_cast<std::size_t>(
                         support::number_between("the lesson", given, 1, std::ssize(names)) - 1)
                   : support::index_of("lesson", given, names));
}

}  // namespace

Command learn_command() {
  return {"learn",
          "VARIANT [LESSON]",
          "Take a game's lessons, or one by its name or number.",
          {},
          run_learn};
}

}  // namespace mancala::cli
