#include "contests/match_record.hpp"

#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>

#include "text/text.hpp"

namespace mancala::runner {
namespace {

constexpr std::string_view limit_on_moves = "max-moves";
constexpr std::string_view limit_on_time = "move-ms";

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  return fmt::format("{:%Y.%m.%d}", *::localtime_r(&now, &parts));
}

}  // namespace

std::string schedule_tag(const Schedule& schedule) {
  std::uint64_t book = 0;
  for (const Game& opening : schedule.openings) {
    book = book * 31 + identity_of(opening);
  }
  std::string tag = fmt::format("seed={},", schedule.seed);
  tag += schedule.openings.empty() ? fmt::format("opening={}{}", schedule.opening_moves,
                                                 schedule.evens_openings() ? ",even" : "")
                                   : fmt::format("openings={:016x}", book);
  if (schedule.start) {
    tag += fmt::format(",start={:016x}", identity_of(*schedule.start));
  }
  if (schedule.clock) {
    tag += ",clock=" + to_string(*schedule.clock);
  }
  if (schedule.most_moves != usual_most_moves) {
    tag += fmt::format(",{}={}", limit_on_moves, schedule.most_moves);
  }
  if (schedule.move_time) {
    tag += fmt::format(",{}={}", limit_on_time, schedule.move_time->count());
  }
  return tag;
}

std::string record_text(const PlayedGame& played, const Pairing& pairing, const std::string& tag,
                        const std::optional<TimeControl>& clock) {
  const Side first = played.first_player();
  Record record(played.game);
  record.tags = {{"Event", match_tags::event},
                 {"Date", today()},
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
    if (!entrant.version.empty()) {
      record.tags[prefix + match_tags::version] = entrant.version;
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

Entrant entrant_in(const Record& record, Side side) {
  const std::string prefix(name_of(side));
  const std::string_view entry = record.tag(prefix + match_tags::entry);
  const std::string player(record.tag(prefix).empty() ? std::string_view(prefix)
                                                      : record.tag(prefix));
  return {player, entry.empty() ? player : std::string(entry),
          std::string(record.tag(prefix + match_tags::name)),
          std::string(record.tag(prefix + match_tags::version))};
}

Side first_named_in(const Record& record) {
  return record.tag(match_tags::first_player) == name_of(Side::north) ? Side::north : Side::south;
}

std::optional<Outcome> outcome_in(const Record& record, std::uint64_t pair, Side first) {
  const Game game = record.game();
  const auto winner = record.declared_winner() ? record.declared_winner() : game.winner();
  const std::string_view termination = record.tag("Termination");
  // Nobody resigns or agrees a draw in a match, so a game that reads so was cut.
  if (!winner || (record.tag("Event") == match_tags::event &&
                  (termination == "resignation" || termination == "agreement"))) {
    return std::nullopt;
  }
  return Outcome{pair,
                 first,
                 *winner,
                 south_margin_of(game),
                 game.moves().size(),
                 termination.starts_with("forfeit"),
                 identity_of(game),
                 termination.starts_with("the limit of")};
}

MatchTerms terms_in(const Record& record) {
  MatchTerms terms{record.variant.name(), record.variant.key()};
  if (const std::string_view clock = record.tag("TimeControl"); !clock.empty() && clock != "-") {
    try {
      terms.clock = to_string(TimeControl::parse(clock));
    } catch (const InputError&) {
      terms.clock = clock;
    }
  }
  for (const std::string_view part : support::split(record.tag(match_tags::schedule), ',')) {
    const std::string_view name = part.substr(0, part.find('='));
    const std::int64_t value = support::to_number(part.substr(part.find('=') + 1)).value_or(0);
    if (name == limit_on_moves) {
      terms.most_moves = static_cast<std::size_t>(value);
    } else if (name == limit_on_time) {
      terms.move_time = Milliseconds(value);
    }
  }
  return terms;
}

void count_in(Pairing& pairing, const Outcome& outcome, const Record& record) {
  pairing.standings.add(outcome);
  if (outcome.forfeit && outcome.winner != Winner::draw) {
    pairing.forfeits[outcome.winner == win_for(outcome.first_player) ? 1 : 0].add(
        {reason_in(record.tag("Termination"))});
  }
}

std::string reason_in(std::string_view termination) {
  return std::string(support::trim(termination.substr(termination.find(':') + 1)));
}

}  // namespace mancala::runner
