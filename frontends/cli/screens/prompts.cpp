#include "screens/prompts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/message.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {

void list_items(Console& console, const std::vector<MenuItem>& items) {
  std::size_t width = 0;
  for (const MenuItem& item : items) {
    width = std::max(width, item.detail.empty() ? 0 : support::columns_of(item.title) + 2);
  }
  for (const MenuItem& item : items) {
    console.row(fmt::format(" {:>2}  {}{:{}}", item.key, item.title, "",
                            item.detail.empty() ? 0 : width - support::columns_of(item.title)),
                item.detail);
  }
}

std::optional<std::size_t> find_item(const std::vector<MenuItem>& items, std::string_view answer) {
  const std::string given = support::folded(answer);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (given == items[i].key || given == support::folded(items[i].title)) {
      return i;
    }
  }
  return std::nullopt;
}

std::string ask_menu(Console& console, std::string_view prompt) {
  std::string answer = console.ask(prompt);
  if (support::folded(answer) == "quit" || support::folded(answer) == "q") {
    throw Quit();
  }
  return answer;
}

std::optional<std::size_t> pick(Console& console, std::string_view heading,
                                const std::vector<MenuItem>& items, std::size_t usual) {
  console.say();
  console.say(heading, Style::strong);
  list_items(console, items);
  for (;;) {
    const std::string answer =
        ask_menu(console, tr("Choose, or b to go back [{title}]", {{"title", items[usual].title}}));
    if (const auto item = answer.empty() ? usual : find_item(items, answer)) {
      return item;
    }
    if (support::folded(answer) == "b" || support::folded(answer) == "back") {
      return std::nullopt;
    }
    say_error(console, tr("{text} is not on the list", {{"text", support::quote(answer)}}));
  }
}

void say_error(Console& console, std::string_view message) {
  console.say(support::as_sentence(message), Style::warning);
}

}  // namespace mancala::cli
