#include <algorithm>

#include <mancala/detail/policy_list.hpp>

namespace mancala::detail {

std::vector<std::string> in_axis_order(std::vector<std::pair<Axis, std::string>> paragraphs) {
  std::ranges::stable_sort(paragraphs, {}, &std::pair<Axis, std::string>::first);
  std::vector<std::string> sorted;
  for (auto& [axis, text] : paragraphs) {
    if (!text.empty()) {
      sorted.push_back(std::move(text));
    }
  }
  return sorted;
}

}  // namespace mancala::detail
