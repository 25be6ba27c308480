#include "runner/ledger.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "contests/match_record.hpp"
#include "contests/records_file.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

/// The games of a file that a match wrote, without a last one that is cut short.
std::vector<Record> whole_records(const Invocation& call, const std::string& file) {
  if (std::error_code unreadable;
      std::filesystem::file_size(file, unreadable) <= max_record_bytes) {
    const support::DecodedText decoded =
        runner::decode_run(support::read_file(file, max_record_bytes), call.encoding());
    const std::string_view whole =
        std::string_view(decoded.text).substr(0, runner::length_of_whole_games(decoded.text));
    if (whole.size() < decoded.text.size()) {
      app::complain("warning: the last game of " + file + " is cut short, and is not counted");
    }
    // A shard that had no game to play leaves an empty file.
    if (runner::is_blank(whole)) {
      return {};
    }
    if (whole.size() < decoded.text.size()) {
      try {
        Archive archive = read_archive(whole, call.catalog, call.unnamed_variant());
        for (Record& record : archive.records) {
          record.is_spoilt = decoded.is_spoilt;
        }
        return call.with_warnings(std::move(archive)).records;
      } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file, error.what()));
      }
    }
  }
  return call.archive(file).records;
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
  auto outcome = runner::outcome_in(record, 0, Side::south);
  if (!outcome) {
    app::complain(fmt::format("warning: {} is unfinished, and is not counted", where));
    return;
  }
  const Side first = runner::first_named_in(record);
  const auto name = [&](Side side) { return runner::entrant_in(record, side).player; };
  const std::int64_t round = support::to_number(record.tag("Round")).value_or(0);
  const bool scheduled = !record.tag(runner::match_tags::schedule).empty() && round > 0;
  // A game of a match is known by its place in the schedule, and any other by all that it holds.
  const std::string source =
      scheduled ? fmt::format("{}\n{}\n{}\n{}\n", record.variant.key(), name(first),
                              name(other(first)), record.tag(runner::match_tags::schedule))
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
                                 name(Side::north), record.tag(runner::match_tags::schedule),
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
  runner::count_in(pairing, *outcome, record);
}

Pairing& Ledger::pairing_for(const Record& record, Side first) {
  const std::array entrants{runner::entrant_in(record, first),
                            runner::entrant_in(record, other(first))};
  const auto [one, another] = std::minmax(entrants[0].player, entrants[1].player);
  const MatchTerms terms = runner::terms_in(record);
  const auto [place, is_new] = places_.emplace(std::tuple(terms, one, another), pairings_.size());
  return is_new ? pairings_.emplace_back(Pairing{terms, entrants}) : pairings_[place->second];
}

}  // namespace mancala::cli
