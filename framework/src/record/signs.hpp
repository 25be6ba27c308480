#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace mancala::ogn {

struct Sign {
  std::string_view symbol;
  std::string_view number;  ///< As PGN writes it.
};

/// A symbol comes before any that it starts with, and the usual one for a number comes first.
inline constexpr auto signs = std::to_array<Sign>(
    {{"!!", "$3"},       {"??", "$4"},       {"!?", "$5"},       {"?!", "$6"},
     {"!", "$1"},        {"?", "$2"},        {"+=", "$14"},      {"=+", "$15"},
     {"+-", "$18"},      {"-+", "$19"},      {"\u00B1", "$16"},  {"\u2213", "$17"},
     {"+/-", "$16"},     {"-/+", "$17"},     {"+/=", "$14"},     {"=/+", "$15"},
     {"\u2A72", "$14"},  {"\u2A71", "$15"},  {"+\u2212", "$18"}, {"\u2212+", "$19"},
     {"+\u2013", "$18"}, {"\u2013+", "$19"}, {"=", "$10"},       {"\u221E", "$13"},
     {"\u25A1", "$7"},   {"\u203C", "$3"},   {"\u2047", "$4"},   {"\u2049", "$5"},
     {"\u2048", "$6"}});

/// The length of the sign that the text starts with; 0 if there is none.
inline std::size_t sign_length(std::string_view text) {
  if (text.starts_with('$')) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    return end > 1 ? end : 0;
  }
  for (const Sign& sign : signs) {
    if (text.starts_with(sign.symbol)) {
      return sign.symbol.size();
    }
  }
  return 0;
}

}  // namespace mancala::ogn
