#include <mancala/board/message.hpp>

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
    show_variations(console, replay);
    if (const auto ending = replay.ending()) {
      show_ending(console, *ending);
    }
    const std::string answer = support::folded(ask_menu(
        console, replay.variations().empty() && replay.is_in_main_line()
                     ? tr("Enter: next, b: back, a move's number, p: play from here, m: menu")
                     : tr("Enter: next, b: back, a move's number, v: other line, p: play from "
                          "here, m: menu")));
    if (answer == "m" || answer == "menu" || (answer.empty() && !replay.step(1))) {
      return;
    }
    if (answer == "p") {
      play_match(console, *app::Controller::begin(profile, replay.match_from_here(profile)));
      return;
    }
    if (answer == "b") {
      replay.step(-1);
    } else if (answer == "v") {
      replay.switch_line(1);
    } else if (const auto number = support::to_number(answer)) {
      replay.go_to(static_cast<std::size_t>(*number));
    }
  }
}

MenuItem item_for(const app::SavedMatch& saved, std::size_t number) {
  return {std::to_string(number), app::local_time(saved.saved_at, "%Y-%m-%d %H:%M"),
          app::tell_variant(saved.match.variant()) + ": " + app::tell_progress(saved.match)};
}

std::optional<app::SavedMatch> choose_game(Console& console, std::vector<app::SavedMatch> history) {
  for (std::size_t first = 0; !history.empty();) {
    std::vector<MenuItem> items;
    for (std::size_t i = first; i < std::min(history.size(), first + games_on_a_page); ++i) {
      items.push_back(item_for(history[i], i + 1));
    }
    if (first + games_on_a_page < history.size()) {
      items.push_back({"m", tr("Older games")});
    }
    items.push_back({"f", tr("Find"), tr("by game, player or date")});
    const auto chosen = pick(console, tr("Which game?"), items, 0);
    if (!chosen || support::to_number(items[*chosen].key)) {
      return chosen ? std::optional(history[first + *chosen]) : std::nullopt;
    }
    first = items[*chosen].key == "m" ? first + games_on_a_page : 0;
    if (items[*chosen].key == "f") {
      std::erase_if(history,
                    [search = ask_menu(console, tr("Find"))](const app::SavedMatch& saved) {
                      const MenuItem item = item_for(saved, 0);
                      return !app::answers_search(item.title + ' ' + item.detail, search);
                    });
    }
  }
  console.say(tr("No game has those words."));
  return std::nullopt;
}

}  // namespace

void past_games(Console& console, app::Profile& profile) {
  const std::vector<app::SavedMatch> history = profile.autosave().history();
  console.say();
  console.say(history.empty() ? tr("There are no past games yet.") : tr("Past games"),
              Style::strong);
  show_notices(console, profile);
  for (const app::Standing& standing : app::standings_in(history)) {
    console.row("  ", app::tell_standing(standing));
  }
  const auto saved = history.empty() ? std::nullopt : choose_game(console, history);
  if (!saved) {
    return;
  }
  std::vector<MenuItem> items;
  std::vector<std::function<void()>> actions;
  const auto offer = [&](std::string title, std::function<void()> action) {
    items.push_back({std::to_string(items.size() + 1), std::move(title)});
    actions.push_back(std::move(action));
  };
  if (!saved->match.winner()) {
    offer(tr("Resume"), [&] { play_match(console, *app::Controller::resume(profile, *saved)); });
  }
  offer(tr("Replay"), [&] { step_through(console, profile, saved->match); });
  offer(tr("Delete"), [&] {
    if (console.confirm(tr("Delete this game for good?"), false)) {
      profile.autosave().forget(*saved);
    }
  });
  if (const auto chosen = pick(console, app::tell_progress(saved->match), items, 0)) {
    actions[*chosen]();
  }
}

}  // namespace mancala::cli
