#include "json.hpp"

#include <array>

#include <mancala/board/notation.hpp>

namespace mancala::cli {

std::string to_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

void print_each(Console& console, std::size_t count, const std::function<Json(std::size_t)>& make) {
  console.write(count == 1 ? "" : "[");
  for (std::size_t index = 0; index < count; ++index) {
    console.write((index == 0 ? "" : ",\n") + to_line(make(index)));
  }
  console.write(count == 1 ? "\n" : "]\n");
}

Json to_json(Turn turn) {
  static constexpr std::array names{"south", "north", "both"};
  return names[static_cast<std::size_t>(turn)];
}

Json to_json(std::optional<Winner> winner) {
  static constexpr std::array names{"south", "north", "draw"};
  return winner ? Json(names[static_cast<std::size_t>(*winner)]) : Json();
}

Json to_json(std::span<const Move> moves) {
  Json list = Json::array();
  for (const Move move : moves) {
    list.push_back(to_string(move));
  }
  return list;
}

Json to_json(const Game& game) {
  const Position position = game.position();
  return {
      {"variant", game.variant().name()},
      {"position", to_string(position)},
      {"turn", game.is_over() ? Json() : to_json(position.turn())},
      {"legal", to_json(game.legal_moves())},
      {"score",
       {game.variant().score(position, Side::south), game.variant().score(position, Side::north)}},
      {"over", game.is_over()},
      {"winner", to_json(game.winner())}};
}

}  // namespace mancala::cli
