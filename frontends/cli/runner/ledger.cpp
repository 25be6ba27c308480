#include "runner/ledger.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "runner/outputs.hpp"
#include "runner/records_file.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

namespace mancala::cli {

Entrant entrant_in(const Record& record, Side side) {
  const std::string prefix(name_of(side));
  const std::string_view entry = record.tag(prefix + match_tags::entry);
  const std::string player(record.tag(prefix).empty() ? std::string_view(prefix)
                                                      : record.tag(prefix));
  return {player, entry.empty() ? player : std::string(entry),
          std::string(record.tag(prefix + match_tags::name))};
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

namespace {

Terms terms_in(const Record& record) {
  Terms terms{record.variant.name(), record.variant.key()};
  if (const std::string_view clock = record.tag("TimeControl"); !clock.empty() && clock != "-") {
    try {
      terms.clock = to_string(TimeControl::parse(clock));
    } catch (const InputError&) {
      terms.clock = clock;
    }
  }
  constexpr std::string_view limit = "max-moves=";
  for (const std::string_view part : support::split(record.tag(match_tags::schedule), ',')) {
    if (part.starts_with(limit)) {
      terms.most_moves =
          static_cast<std::size_t>(support::to_number(part.substr(limit.size())).value_or(0));
    }
  }
  return terms;
}

}  // namespace

void Ledger::add_file(const Invocation& call, const std::string& file) {
  for (int number = 0; const Record& record : whole_records(call, file)) {
    add(record, fmt::format("game {} of {}", ++number, file));
  }
}

void Ledger::add(const Record& record, const std::string& where) {
  // Two names that differ only in their lost letters would be taken for one player.
  if (record.is_spoilt && std::ranges::any_of(sides, [&](Side side) {
        return support::has_lost_letters(record.tag(name_of(side)));
      })) {
    throw InputError(
        fmt::format("a name in {} cannot be read, because {}", where, support::encoding_advice));
  }
  auto outcome = outcome_in(record, 0, Side::south);
  if (!outcome) {
    app::complain(fmt::format("warning: {} is unfinished, and is not counted", where));
    return;
  }
  const Side first = first_named_in(record);
  const auto name = [&](Side side) { return entrant_in(record, side).player; };
  const std::int64_t round = support::to_number(record.tag("Round")).value_or(0);
  const bool scheduled = !record.tag(match_tags::schedule).empty() && round > 0;
  // A game of a match is known by its place in the schedule, and any other by all that it holds.
  const std::string source =
      scheduled ? fmt::format("{}\n{}\n{}\n{}\n", record.variant.key(), name(first),
                              name(other(first)), record.tag(match_tags::schedule))
                : to_string(record);
  const auto [seen, is_new] = seen_.emplace(source + std::to_string(round), where);
  if (!is_new) {
    throw InputError(
        fmt::format("a game is given twice: {} is the same as {}", where, seen->second));
  }
  if (scheduled && name(Side::south) != name(Side::north)) {
    // With the players named the other way round, a match plays each pair's games again.
    const bool is_fresh =
        seen_
            .emplace(fmt::format("{}\n{}\n{}\n{}\n{} {}", record.variant.key(), name(Side::south),
                                 name(Side::north), record.tag(match_tags::schedule),
                                 (round - 1) / 2, to_string(record.moves)),
                     where)
            .second;
    if (!is_fresh) {
      ++repeats_;
      return;
    }
  }
  outcome->pair =
      pairs_.emplace(source + std::to_string((round - 1) / 2), pairs_.size()).first->second;
  Pairing& pairing = pairing_for(record, first);
  outcome->first_player = pairing.entrants[0].player == name(first) ? first : other(first);
  pairing.standings.add(*outcome);
}

Pairing& Ledger::pairing_for(const Record& record, Side first) {
  const std::array entrants{entrant_in(record, first), entrant_in(record, other(first))};
  const auto [one, another] = std::minmax(entrants[0].player, entrants[1].player);
  const Terms terms = terms_in(record);
  const auto [place, is_new] = places_.emplace(std::tuple(terms, one, another), pairings_.size());
  return is_new ? pairings_.emplace_back(Pairing{terms, entrants}) : pairings_[place->second];
}

}  // namespace mancala::cli
