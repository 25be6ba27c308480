#pragma once

#include <functional>
#include <string>
#include <vector>

#include "terminal/console.hpp"

namespace mancala::cli {

struct MenuItem {
  std::string key;
  std::string title;
  std::string detail{};
  std::function<void()> choose{};
};

/// With their details, or else three to a line.
void list_items(Console& console, const std::vector<MenuItem>& items, bool in_columns = false);

bool is_back(std::string_view answer);
/// The item whose key or title is `answer`, or else the only one whose title begins so; or null.
const MenuItem* find_item(const std::vector<MenuItem>& items, std::string_view answer);

}  // namespace mancala::cli
