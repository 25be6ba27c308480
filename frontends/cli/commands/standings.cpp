#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "command.hpp"
#include "files/files.hpp"
#include "runner/outputs.hpp"
#include "runner/report.hpp"
#include "text/imported.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

/// Sorts records into pairings, and refuses one that it has seen.
class Ledger {
 public:
  void add(const Record& record, const std::string& where) {
    const Game game = record.game();
    const auto winner = record.declared_winner() ? record.declared_winner() : game.winner();
    // Nobody resigns or agrees a draw in a match, so a game that reads so was cut.
    const bool seems_cut =
        record.tag("Termination") == "resignation" || record.tag("Termination") == "agreement";
    const bool forfeit = record.tag("Termination").starts_with("forfeit");
    if (!winner || (record.tag("Event") == match_tags::event && seems_cut)) {
      app::complain(fmt::format("warning: {} is unfinished, and is not counted", where));
      return;
    }
    Side first =
        record.tag(match_tags::first_player) == name_of(Side::north) ? Side::north : Side::south;
    const auto name = [&](Side side) { return std::string(record.tag(name_of(side))); };
    const std::int64_t round = support::to_number(record.tag("Round")).value_or(0);
    const bool scheduled = !record.tag(match_tags::schedule).empty() && round > 0;
    // A game of a match is known by its place in the schedule, and any other by all that it holds.
    const std::string source =
        scheduled ? fmt::format("{}\n{}\n{}\n{}\n", record.variant.full_name(), name(first),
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
              .emplace(fmt::format("{}\n{}\n{}\n{}\n{} {}", record.variant.full_name(),
                                   name(Side::south), name(Side::north),
                                   record.tag(match_tags::schedule), (round - 1) / 2,
                                   to_string(record.moves)),
                       where)
              .second;
      if (!is_fresh) {
        ++repeats_;
        return;
      }
    }
    const std::uint64_t pair =
        pairs_.emplace(source + std::to_string((round - 1) / 2), pairs_.size()).first->second;
    Pairing& pairing = pairing_for(record.variant.name(), name(first), name(other(first)));
    first = pairing.first == name(first) ? first : other(first);
    pairing.standings.add(
        {pair, first, *winner, south_margin_of(game), game.moves().size(), forfeit});
  }

  /// How many games were left out as copies from a match with the players exchanged.
  [[nodiscard]] std::int64_t repeats() const { return repeats_; }
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }

 private:
  Pairing& pairing_for(const std::string& variant, const std::string& one,
                       const std::string& another) {
    const auto found = std::ranges::find_if(pairings_, [&](const Pairing& each) {
      return each.variant == variant &&
             std::minmax(each.first, each.second) == std::minmax(one, another);
    });
    return found != pairings_.end() ? *found
                                    : pairings_.emplace_back(Pairing{variant, one, another});
  }

  std::vector<Pairing> pairings_;
  std::int64_t repeats_ = 0;
  std::unordered_map<std::string, std::string> seen_;
  std::unordered_map<std::string, std::uint64_t> pairs_;
};

std::vector<Record> whole_records(const Invocation& call, const std::string& file) {
  if (std::filesystem::is_regular_file(file) &&
      std::filesystem::file_size(file) <= max_record_bytes) {
    const support::ImportedText imported(support::read_file(file, max_record_bytes));
    if (const std::string_view whole = whole_games(imported.text); whole != imported.text) {
      app::complain("warning: the last game of " + file + " is cut short, and is not counted");
      try {
        return whole.empty() ? std::vector<Record>() : read_records(whole, call.catalog);
      } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file, error.what()));
      }
    }
  }
  return call.records(file);
}

void run_standings(const Invocation& call) {
  Ledger ledger;
  for (const std::string& file : call.arguments.words()) {
    // A shard that had no game to play leaves an empty file.
    if (std::error_code unreadable; std::filesystem::file_size(file, unreadable) == 0) {
      continue;
    }
    int number = 0;
    for (const Record& record : whole_records(call, file)) {
      ledger.add(record, fmt::format("game {} of {}", ++number, file));
    }
  }
  if (ledger.repeats() > 0) {
    app::complain(fmt::format(
        "warning: counted once: {} that a match with the players exchanged played again",
        support::counted(ledger.repeats(), "game")));
  }
  const std::vector<Pairing>& pairings = ledger.pairings();
  if (pairings.empty()) {
    throw InputError("there is no finished game in those files");
  }
  Json json = to_json(pairings.front());
  json["other_pairings"] = Json::array();
  for (const Pairing& pairing : pairings) {
    if (!call.wants_json()) {
      show_pairing(call.console, pairing);
    } else if (&pairing != pairings.data()) {
      json["other_pairings"].push_back(to_json(pairing));
    }
  }
  if (call.wants_json()) {
    print(call.console, json);
  }
}

}  // namespace

Command standings_command() {
  return {
      "standings", "FILE...", "Add up the games in record files.", {flags::json()}, run_standings};
}

}  // namespace mancala::cli
