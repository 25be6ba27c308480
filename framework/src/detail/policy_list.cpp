#include <algorithm>

#include <mancala/detail/policy_list.hpp>

namespace mancala::detail {

std::vector<std::string> in_axis_order(std::vector<std::pair<Axis, std::string>> paragraphs) {
  static constexpr std::array order{Axis::setup, Axis::store,   Axis::direction, Axis::origin,
                                    Axis::laps,  Axis::capture, Axis::legality,  Axis::hand,
                                    Axis::turn,  Axis::ending,  Axis::opening,   Axis::closed_pits};
  std::ranges::stable_sort(paragraphs, {},
                           [](const auto& each) { return std::ranges::find(order, each.first); });
  std::vector<std::string> sorted;
  for (auto& [axis, text] : paragraphs) {
    if (!text.empty()) {
      sorted.push_back(std::move(text));
    }
  }
  return sorted;
}

}  // namespace mancala::detail
