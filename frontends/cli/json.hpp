#pragma once

#include <functional>
#include <optional>

#include <nlohmann/json.hpp>

#include <mancala/board/notation.hpp>
#include <mancala/game/game.hpp>

#include "terminal/console.hpp"

namespace mancala::cli {

using Json = nlohmann::ordered_json;

/// On one line, in ASCII, so that no name can carry a control character to a terminal.
std::string to_line(const Json& json);
inline void print(Console& console, const Json& json) {
  console.write(to_line(json) + '\n');
}

/// One value as it is, or several as a list that is never all in memory.
void print_each(Console& console, std::size_t count, const std::function<Json(std::size_t)>& make);

Json to_json(Turn turn);
Json to_json(std::optional<Winner> winner);
Json to_json(std::span<const Move> moves);
/// The fields that `show` prints.
Json to_json(const Game& game);

}  // namespace mancala::cli
