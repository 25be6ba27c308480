#include <fmt/format.h>

#include <mancala/board/message.hpp>

#include "match/shelves.hpp"
#include "screens/conversations.hpp"
#include "screens/prompts.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {

namespace {

/// More than this are listed by name alone.
constexpr std::size_t most_described = 16;

/// Lists the games by family, and returns them in the order of their numbers.
std::vector<Definition> list_games(Console& console, const std::vector<Definition>& games) {
  std::vector<Definition> listed;
  for (const app::Family& family : app::families_of(games)) {
    std::vector<MenuItem> items;
    std::string names;
    for (const Definition& game : family.games) {
      listed.push_back(game);
      const std::string title = app::tell_title(game.about());
      items.push_back({std::to_string(listed.size()), title, app::tell_summary(game.about())});
      names += fmt::format(" {:>2}  {}{:{}}", listed.size(), title, "",
                           20 - std::min<std::size_t>(support::columns_of(title), 19));
      names += items.size() % 3 == 0 || items.size() == family.games.size() ? "\n" : "";
    }
    console.say(family.title, Style::mark);
    games.size() > most_described ? console.write(names) : list_items(console, items);
  }
  return listed;
}

}  // namespace

std::optional<Definition> choose_game(Console& console, std::string_view heading,
                                      const std::vector<Definition>& games) {
  console.say();
  console.say(heading, Style::strong);
  for (std::vector<Definition> listed = list_games(console, games); !listed.empty();) {
    const std::string answer = support::folded(ask_menu(
        console, tr("Choose, type a name or a country to search, or b to go back [{about}]",
                    {{"about", app::tell_title(listed.front().about())}})));
    if (answer == "b" || answer == "back") {
      break;
    }
    const auto number = answer.empty() ? 1 : support::to_number(answer);
    if (number && *number >= 1 && *number <= std::ssize(listed)) {
      return listed[static_cast<std::size_t>(*number - 1)];
    }
    const auto named = std::ranges::find(games, answer, [](const Definition& game) {
      return support::folded(app::tell_title(game.about()));
    });
    if (named != games.end()) {
      return *named;
    }
    if (const auto found = number ? std::vector<Definition>() : app::games_matching(games, answer);
        !found.empty()) {
      listed = list_games(console, found);
    } else {
      say_error(console, tr("{text} is not on the list", {{"text", support::quote(answer)}}));
    }
  }
  return std::nullopt;
}

}  // namespace mancala::cli
