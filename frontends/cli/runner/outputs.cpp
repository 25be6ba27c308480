#include "runner/outputs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "json.hpp"
#include "platform/clock.hpp"
#include "text/text.hpp"

namespace mancala::cli {

std::string record_text(const Schedule& schedule, const PlayedGame& played) {
  const Side first = played.first_player();
  Record record(played.game);
  record.tags = {{"Event", match_tags::event},
                 {"Date", app::local_time(app::now(), "%Y.%m.%d")},
                 {"Round", std::to_string(played.number + 1)},
                 {std::string(name_of(first)), name_in_results(schedule.players[0])},
                 {std::string(name_of(other(first))), name_in_results(schedule.players[1])},
                 {match_tags::first_player, std::string(name_of(first))},
                 {match_tags::schedule,
                  fmt::format("seed={},opening={}", schedule.seed, schedule.opening_moves)}};
  if (played.declared) {
    record.declare(played.declared->winner, played.declared->reason);
  }
  return to_string(record) + '\n';
}

std::string_view whole_games(std::string_view text) {
  const std::size_t gap = text.rfind("\n\n[");
  const std::size_t last = gap == std::string_view::npos ? 0 : gap + 2;
  const std::string_view game = support::trim(text.substr(last));
  const std::string event = fmt::format("\n[Event \"{}\"]", match_tags::event);
  const bool ours = game.find(event) != std::string_view::npos ||
                    (std::ranges::count(game, '\n') < 2 && !game.ends_with('*') &&
                     text.find(event) != std::string_view::npos);
  // A whole game ends in the result that its tag gives.
  const std::string result =
      fmt::format("[Result \"{}\"]", game.substr(game.find_last_of(" \n") + 1));
  return ours && game.find(result) == std::string_view::npos ? text.substr(0, last) : text;
}

std::string sample_lines(const PlayedGame& played) {
  const int south_margin = south_margin_of(played.game);
  Game game(played.game.variant(), played.game.start());
  std::string lines;
  for (const Move move : played.game.moves()) {
    const std::size_t index = game.moves().size();
    Json value;
    if (const std::optional<double>& expected = played.values[index]) {
      value = *expected;
    }
    lines += to_line(
        {{"game", played.number + 1},
         {"position", to_string(game.position())},
         {"turn", to_json(move.turn())},
         {"legal", to_json(game.legal_moves())},
         {"move", to_string(move)},
         {"opening", index < played.opening_moves},
         {"value", value},
         {"margin", played.is_forfeit()
                        ? Json()
                        : Json(move.side() == Side::south ? south_margin : -south_margin)}});
    lines += '\n';
    game.play(move);
  }
  return lines;
}

}  // namespace mancala::cli
