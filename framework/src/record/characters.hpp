#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

namespace mancala::ogn {

// What word processors make of plain characters.
using Characters = std::span<const std::string_view>;
inline constexpr auto quotes = std::to_array<std::string_view>(
    {"\"", "'", "\u201C", "\u201D", "\u201E", "\u2018", "\u2019", "\u00AB", "\u00BB"});
inline constexpr auto dashes = std::to_array<std::string_view>(
    {"-", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"});
inline constexpr auto blanks = std::to_array<std::string_view>(
    {" ", "\t", "\u00A0", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"});
inline constexpr auto marks = std::to_array<std::string_view>({".", ",", "\"", "\u2026", "\u001A"});

/// A bracket that would end a comment early, for us or for Auale, and what stands in for it.
struct StandIn {
  std::string_view plain;
  std::string_view wide;
};
inline constexpr auto wide_braces = std::to_array<StandIn>({{"{", "\uFF5B"}, {"}", "\uFF5D"}});
inline constexpr auto wide_brackets = std::to_array<StandIn>({{"(", "\uFF08"}, {")", "\uFF09"}});

inline void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string replaced;
  std::string_view rest = text;
  for (std::size_t at = rest.find(from); at != std::string_view::npos; at = rest.find(from)) {
    replaced.append(rest.substr(0, at)).append(to);
    rest.remove_prefix(at + from.size());
  }
  text = replaced.append(rest);
}

/// Removes the first character if it is one of `set`.
inline bool take_one_of(std::string_view& text, Characters set) {
  for (const std::string_view character : set) {
    if (!text.empty() && text.front() == character.front() && text.starts_with(character)) {
      text.remove_prefix(character.size());
      return true;
    }
  }
  return false;
}

inline std::string_view take_all(std::string_view& text, bool (*accept)(char)) {
  const std::string_view run(text.begin(), std::ranges::find_if_not(text, accept));
  text.remove_prefix(run.size());
  return run;
}

inline void skip_blanks(std::string_view& text) {
  while (take_one_of(text, blanks)) {
  }
}

}  // namespace mancala::ogn
