#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mancala::screens {

/// Where a person is, in enough detail to bring them back: `learn/kalah/4?step=2`.
struct Address {
  using Query = std::map<std::string, std::string>;

  std::vector<std::string> path{};
  Query query{};

  static Address parse(std::string_view text);
  /// It may stand in a URL as it is.
  [[nodiscard]] std::string text() const;

  /// These are empty where it has no such part.
  [[nodiscard]] std::string part(std::size_t index) const {
    return index < path.size() ? path[index] : "";
  }
  [[nodiscard]] std::string operator[](const std::string& name) const {
    return query.contains(name) ? query.at(name) : "";
  }
  /// 0 unless it is a number.
  [[nodiscard]] std::size_t number(const std::string& name) const;
};

}  // namespace mancala::screens
