#include "platform/clock.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "study/replay.hpp"
#include "terminal/board_view.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::size_t games_on_a_page = 15;

void step_through(Console& console, app::Profile& profile, const app::Match& match) {
  app::Replay replay(match);
  for (;;) {
    show_board(console, replay.game(), replay.names());
    console.say(replay.heading() + ". " + replay.tell());
    if (const auto ending = replay.ending()) {
      show_ending(console, *ending);
    }
    const std::string answer = support::folded(
        ask_menu(console, "Enter: next, b: back, a move's number, p: play from here, m: menu"));
    if (answer == "m" || answer == "menu" || (answer.empty() && !replay.step(1))) {
      return;
    }
    if (answer == "p") {
      play_match(console, *app::Controller::begin(profile, replay.match_from_here(profile)));
      return;
    }
    if (answer == "b") {
      replay.step(-1);
    } else if (const auto number = support::to_number(answer)) {
      replay.go_to(static_cast<std::size_t>(*number));
    }
  }
}

const app::SavedMatch* choose_game(Console& console, const std::vector<app::SavedMatch>& history) {
  for (std::size_t first = 0;; first += games_on_a_page) {
    std::vector<MenuItem> items;
    for (std::size_t i = first; i < std::min(history.size(), first + games_on_a_page); ++i) {
      items.push_back({std::to_string(i + 1),
                       app::local_time(history[i].saved_at, "%Y-%m-%d %H:%M"),
                       app::tell_variant(history[i].match.variant()) + ": " +
                           app::tell_progress(history[i].match)});
    }
    if (first + games_on_a_page < history.size()) {
      items.push_back({"m", "Older games"});
    }
    const auto chosen = pick(console, "Replay or resume which?", items, 0);
    if (chosen != games_on_a_page) {
      return chosen ? &history[first + *chosen] : nullptr;
    }
  }
}

}  // namespace

void past_games(Console& console, app::Profile& profile) {
  const std::vector<app::SavedMatch> history = profile.autosave().history();
  console.say();
  console.say(history.empty() ? "There are no past games yet." : "Past games", Style::strong);
  show_notices(console, profile);
  for (const app::Standing& standing : app::standings_in(history)) {
    console.row("  ", app::tell_standing(standing));
  }
  const app::SavedMatch* saved = history.empty() ? nullptr : choose_game(console, history);
  if (saved == nullptr) {
    return;
  }
  const auto action = saved->match.winner() ? 1
                                            : pick(console, "This game is unfinished",
                                                   {{"1", "Resume"}, {"2", "Replay"}}, 0);
  if (action == 0U) {
    play_match(console, *app::Controller::resume(profile, *saved));
  } else if (action) {
    step_through(console, profile, saved->match);
  }
}

}  // namespace mancala::cli
