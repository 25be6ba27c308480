#pragma once

#include <optional>
#include <string>
#include <vector>

#include "terminal/console.hpp"

namespace mancala::cli {

struct MenuItem {
  std::string key;
  std::string title;
  std::string detail{};
};

void list_items(Console& console, const std::vector<MenuItem>& items);

/// The index of the item whose key or title is `answer`.
std::optional<std::size_t> find_item(const std::vector<MenuItem>& items, std::string_view answer);

/// Lists the items and asks until one is picked; Enter picks `usual`. Nothing for `back`.
std::optional<std::size_t> pick(Console& console, std::string_view heading,
                                const std::vector<MenuItem>& items, std::size_t usual);

/// A line for a menu, which throws `Quit` for `quit`.
std::string ask_menu(Console& console, std::string_view prompt);

/// Says what was wrong, as a sentence.
void say_error(Console& console, std::string_view message);

}  // namespace mancala::cli
