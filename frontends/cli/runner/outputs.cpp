#include "runner/outputs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>

#include "json.hpp"
#include "platform/clock.hpp"
#include "text/text.hpp"

namespace mancala::cli {

std::string schedule_tag(const Schedule& schedule) {
  std::uint64_t book = 0;
  for (const Game& opening : schedule.openings) {
    book = book * 31 + identity_of(opening);
  }
  return fmt::format(
      "seed={},{}{}{}", schedule.seed,
      schedule.openings.empty() ? fmt::format("opening={}", schedule.opening_length())
                                : fmt::format("openings={:016x}", book),
      schedule.clock ? ",clock=" + to_string(*schedule.clock) : "",
      schedule.most_moves == usual_most_moves ? ""
                                              : fmt::format(",max-moves={}", schedule.most_moves));
}

std::string record_text(const PlayedGame& played, const Pairing& pairing, const std::string& tag,
                        const std::optional<TimeControl>& clock) {
  const Side first = played.first_player();
  Record record(played.game);
  record.tags = {{"Event", match_tags::event},
                 {"Date", app::local_time(app::now(), "%Y.%m.%d")},
                 {"Round", std::to_string(played.number + 1)},
                 {match_tags::first_player, std::string(name_of(first))},
                 {match_tags::schedule, tag}};
  for (const Side side : sides) {
    const Entrant& entrant = pairing.entrants[side == first ? 0 : 1];
    const std::string prefix(name_of(side));
    record.tags[prefix] = entrant.player;
    if (entrant.entry != entrant.player) {
      record.tags[prefix + match_tags::entry] = entrant.entry;
    }
    if (!entrant.name.empty()) {
      record.tags[prefix + match_tags::name] = entrant.name;
    }
  }
  if (clock) {
    record.tags["TimeControl"] = to_string(*clock);
    for (const auto& [index, choice, time] : played.decisions) {
      if (index < record.moves.size()) {
        const auto taken = std::chrono::round<Milliseconds>(time).count();
        record.comments[index + 1] +=
            fmt::format("[%emt {}:{:02}:{:02}.{:03}] ", taken / 3'600'000, taken / 60'000 % 60,
                        taken / 1000 % 60, taken % 1000);
      }
    }
  }
  if (!played.termination.empty()) {
    record.declare(played.winner, played.termination);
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
    const auto decision =
        std::ranges::lower_bound(played.decisions, index, {}, &PlayedGame::Decision::index);
    const Choice by_chance(move);
    const Choice& choice = index < played.opening_moves ? by_chance : decision->choice;
    Json line{{"game", played.number + 1},
              {"position", to_string(game.position())},
              {"turn", to_json(move.turn())},
              {"legal", to_json(game.legal_moves())},
              {"move", to_string(move)},
              {"opening", index < played.opening_moves},
              {"value", choice.value ? Json(*choice.value) : Json()},
              {"margin", played.is_forfeit()
                             ? Json()
                             : Json(move.side() == Side::south ? south_margin : -south_margin)}};
    for (const auto& [each, value] : choice.all_values) {
      line["values"][to_string(each)] = value;
    }
    lines += to_line(line);
    lines += '\n';
    game.play(move);
  }
  return lines;
}

}  // namespace mancala::cli
