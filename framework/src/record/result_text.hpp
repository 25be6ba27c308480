#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <mancala/game/game.hpp>

namespace mancala::ogn {

struct Result {
  std::string text;  ///< Tidied: `25-23`, `1-0` or `1/2-1/2`.
  Winner winner{};
  bool gives_stores = false;
};

/// Removes the result that the text starts with, if there is one.
std::optional<Result> take_result(std::string_view& text);
/// Nothing for `*` and for text that is no result.
std::optional<Result> parse_result(std::string_view text);

/// The stores or, in a game that names its winner, `1-0`, `0-1` or `1/2-1/2`.
std::string result_text(const Game& game, Winner winner);

}  // namespace mancala::ogn
