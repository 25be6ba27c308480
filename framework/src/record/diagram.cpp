#include "record/diagram.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/message.hpp>

#include "text/text.hpp"

namespace mancala::ogn {

void check_is_no_diagram(std::span<const Token> tokens, const Variant& variant) {
  std::map<std::size_t, std::vector<std::string_view>> rows;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::moves && support::to_number(token.text) && rows.size() <= 4) {
      rows[token.line].push_back(token.text);
    } else if (token.kind != Token::Kind::comment) {
      return;
    }
  }
  if (rows.size() < 2 || rows.size() > 4) {
    return;
  }
  // A row may have a store at either end.
  const auto& north = rows.begin()->second;
  const auto& south = rows.rbegin()->second;
  const auto [fewer, more] = std::minmax({std::ssize(north), std::ssize(south)});
  if (fewer >= std::clamp(variant.size().pits, 4, 5) &&
      more <= std::min<std::ptrdiff_t>(fewer + 2, max_pits + 2)) {
    const Blanks blanks{{"line", rows.begin()->first},
                        {"position", fmt::format("{}-{}-0-0-S", fmt::join(south, "-"),
                                                 fmt::join(north.rbegin(), north.rend(), "-"))}};
    throw InputError(
        rows.size() == 2 && fewer == more
            ? tr("line {line}: these rows may be a diagram. Write a position as South's pits, "
                 "North's, the stores and who moves, as in {position}; or write moves on one line",
                 blanks)
            : tr("line {line}: these rows may be a diagram. Write a position as South's pits, "
                 "North's, the stores and who moves; or write moves on one line",
                 blanks));
  }
}

}  // namespace mancala::ogn
