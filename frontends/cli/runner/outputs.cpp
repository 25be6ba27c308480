#include "runner/outputs.hpp"

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>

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
      schedule.openings.empty() ? fmt::format("opening={}{}", schedule.opening_moves,
                                              schedule.evens_openings() ? ",even" : "")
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

std::uint64_t number_of(const Record& record) {
  return static_cast<std::uint64_t>(support::to_number(record.tag("Round")).value_or(0)) - 1;
}

}  // namespace mancala::cli
