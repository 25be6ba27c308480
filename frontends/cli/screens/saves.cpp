#include <fmt/format.h>

#include <mancala/board/message.hpp>

#include "platform/clock.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "terminal/board_view.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {
namespace {

void show_version(Console& console, std::size_t number, std::string_view source,
                  const app::SavedMatch& saved) {
  console.say();
  console.say(fmt::format("{}. {} ({})", number, source, app::local_time(saved.saved_at)),
              Style::strong);
  console.say(app::tell_variant(saved.match.variant()) + ": " + app::tell_progress(saved.match));
  show_board(console, saved.match.game(), saved.match.names(),
             {.stopped = saved.match.round_is_over()});
}

}  // namespace

void show_notices(Console& console, app::Profile& profile) {
  for (const std::string& notice : profile.take_notices()) {
    console.say(notice, Style::warning);
  }
}

std::optional<std::size_t> choose_version(Console& console, const app::Autosave& autosave) {
  console.say();
  console.say(tr("The save is in conflict: another window or machine has saved too. Choose the "
                 "game to go on "
                 "with. The other is kept under Past games."),
              Style::warning);
  std::size_t count = 0;
  if (const auto& own = autosave.own()) {
    show_version(console, ++count, tr("This game"), *own);
  }
  for (const auto& rival : autosave.rivals()) {
    show_version(
        console, ++count,
        tr("From {file}", {{"file", support::printable(rival.saved.file.filename().string())}}),
        rival.saved);
  }
  for (;;) {
    const auto number = static_cast<std::size_t>(
        support::to_number(
            ask_menu(console, tr("Go on with which? (1-{number})", {{"number", count}})))
            .value_or(0));
    if (number >= 1 && number <= count) {
      return number == 1 ? std::nullopt : std::optional(number - 2);
    }
  }
}

void save_options(Console& console, app::Profile& profile) {
  for (;;) {
    console.say();
    console.say(tr("Where games are saved"), Style::strong);
    for (const std::string& line : app::tell_saving(profile.autosave())) {
      console.say(line);
    }
    show_notices(console, profile);
    const std::string answer = ask_menu(console, tr("Another folder, or Enter to keep this one"));
    if (answer.empty() || answer == "b" || answer == "back") {
      return;
    }
    try {
      profile.choose_save_folder(app::typed_path(answer));
    } catch (const std::runtime_error& error) {
      say_error(console, error.what());
    }
  }
}

}  // namespace mancala::cli
