#include "runner/contest.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>

#include "platform/log.hpp"
#include "players/make_player.hpp"
#include "runner/ledger.hpp"
#include "runner/opening_book.hpp"
#include "runner/outputs.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::int64_t most_games = 1'000'000'000'000;

/// Beyond half as long again as its limit, this much is put down to the machine.
constexpr double slack_in_seconds = 0.05;

Schedule read_schedule(const Invocation& call, std::uint64_t usual_games) {
  const Arguments& arguments = call.arguments;
  Schedule schedule{call.variant(),
                    arguments.number<std::uint64_t>("games", 1, most_games).value_or(usual_games),
                    call.seed().value_or(1)};
  const auto opening = arguments.number<int>("opening", 0, 1000);
  schedule.opening_moves = opening.value_or(schedule.opening_moves);
  schedule.wants_even_openings = !arguments.has("uneven");
  if (const auto file = arguments.text("openings")) {
    schedule.openings = load_openings(call, *file, schedule.variant,
                                      opening ? static_cast<std::size_t>(*opening) : SIZE_MAX);
    if (2 * schedule.openings.size() < schedule.games) {
      app::complain(fmt::format("warning: {} holds {}, too few for {} games; they are used again",
                                *file, support::counted(std::ssize(schedule.openings), "opening"),
                                schedule.games));
    }
  }

  arguments.exclude("clock", {"time"});
  schedule.clock = call.clock();
  schedule.most_moves =
      arguments.number<std::size_t>("max-moves", 1, most_games).value_or(schedule.most_moves);
  schedule.jobs = arguments.number<int>("jobs", 1, app::most_threads).value_or(1);
  schedule.wants_all_values = arguments.has("all-values");
  if (schedule.wants_all_values && !arguments.has("samples")) {
    throw InputError("--all-values needs --samples FILE");
  }
  if (const auto shard = arguments.text("shard")) {
    const auto parts = support::split(*shard, '/');
    if (parts.size() != 2) {
      throw InputError("--shard is written I/N, as in 1/4, not " + support::quote(*shard));
    }
    const std::int64_t shards =
        support::number_between("the number of shards", parts[1], 1, 1'000'000);
    schedule.shards = static_cast<std::uint64_t>(shards);
    schedule.shard =
        static_cast<std::uint64_t>(support::number_between("the shard", parts[0], 1, shards) - 1);
  }

  return schedule;
}

app::PlayerSpec contestant(const Invocation& call, const std::string& entry) {
  app::PlayerSpec spec = app::PlayerSpec::parse(entry, call.roster);
  if (spec.is_person()) {
    throw InputError("a match is between computer players; use 'play' for a human");
  }
  const Limits limits = call.limits(call.clock() ? Limits{} : usual_match_limits);
  using Kind = app::PlayerSpec::Kind;
  if (spec.limits == Limits{} &&
      (spec.kind == Kind::hard || spec.kind == Kind::uci || spec.kind == Kind::mcts)) {
    spec.limits = limits;
  }
  return spec;
}

std::string name_in_results(const app::PlayerSpec& spec) {
  if (spec.kind == app::PlayerSpec::Kind::own) {
    return spec.name;
  }
  return spec.spec() + (spec.kind == app::PlayerSpec::Kind::uci && !spec.effort().empty()
                            ? " (" + spec.effort() + ")"
                            : "");
}

void check_files_differ(const Arguments& arguments) {
  std::map<std::filesystem::path, std::string> uses;
  for (const char* const flag : {"openings", "records", "samples"}) {
    if (const auto file = arguments.text(flag);
        file && !std::filesystem::is_character_file(*file)) {
      const auto [use, is_new] =
          uses.emplace(std::filesystem::weakly_canonical(std::filesystem::absolute(*file)), flag);
      if (!is_new) {
        throw InputError(
            fmt::format("--{} and --{} name the same file, {}", use->second, flag, *file));
      }
    }
  }
}

}  // namespace

Contest::Contest(const Invocation& call, std::uint64_t usual_games)
    : schedule_(read_schedule(call, usual_games)), tag_(schedule_tag(schedule_)) {
  check_files_differ(call.arguments);
  std::vector<Entrant> entrants;
  for (const std::string& entry : std::span(call.arguments.words()).subspan(1)) {
    const app::PlayerSpec spec = contestant(call, entry);
    seats_.push_back({spec, app::player_maker(spec, schedule_.variant, call.folders, call.roster)});
    if (spec.kind == app::PlayerSpec::Kind::hard && (spec.limits.time || spec.limits == Limits{})) {
      seats_.back().timed_engine = app::equipment_for(spec, schedule_.variant, call.folders);
    }
    entrants.push_back(
        {name_in_results(spec) + app::equipment_in_results(spec, schedule_.variant, call.folders),
         entry});
  }
  // Nobody should learn after an hour that the last program is misspelt.
  for (const Seat& seat : std::span(seats_).first(seats_.size() > 2 ? seats_.size() : 0)) {
    seat.make(schedule_.variant);
  }
  encounters_ = round_robin(seats_.size());
  const Terms terms{schedule_.variant.name(), schedule_.variant.key(),
                    schedule_.clock ? to_string(*schedule_.clock) : "", schedule_.most_moves};
  for (const Encounter& each : encounters_) {
    pairings_.push_back({terms, {entrants[each.first], entrants[each.second]}});
  }
  resumed_.resize(pairings_.size());
  const auto file = call.arguments.text("records");
  if (call.arguments.has("resume") && !file) {
    throw InputError("--resume needs --records FILE");
  }
  std::vector<Record> earlier;
  if (file) {
    records_.emplace(*file, call);
    earlier = records_->take_games();
  }
  for (const Record& record : earlier) {
    take_in(record, call.arguments.has("resume"), *file);
  }
  if (const auto samples = call.arguments.text("samples")) {
    samples_.emplace(*samples);
    if (call.arguments.has("resume")) {
      find_missing_samples(earlier);
    }
  }
  if (records_) {
    records_->mend();
  }
}

std::optional<std::size_t> Contest::pairing_of(const Record& record) const {
  const Side first = first_named_in(record);
  const auto pairing = std::ranges::find_if(pairings_, [&](const Pairing& each) {
    return each.entrants[0].player == entrant_in(record, first).player &&
           each.entrants[1].player == entrant_in(record, other(first)).player;
  });
  return pairing == pairings_.end() || record.variant != schedule_.variant
             ? std::nullopt
             : std::optional(static_cast<std::size_t>(pairing - pairings_.begin()));
}

void Contest::take_in(const Record& record, bool resumes, const std::string& file) {
  const Side first = first_named_in(record);
  const std::array entrants{entrant_in(record, first), entrant_in(record, other(first))};
  const auto index = pairing_of(record);
  if (resumes && !index) {
    throw InputError(
        fmt::format("{} cannot be resumed: it has a game of {} between {} and {}, in that order, "
                    "which is not one of this run's",
                    file, record.variant.name(), entrants[0].player, entrants[1].player));
  }
  if (resumes && record.tag(match_tags::schedule) != tag_) {
    throw InputError(fmt::format(
        "{} cannot be resumed: its games have {}, and this run has {}; give the same flags", file,
        support::quote(record.tag(match_tags::schedule)), support::quote(tag_)));
  }
  const std::uint64_t number = number_of(record);
  const auto outcome = outcome_in(record, number / 2, first);
  if (!index || record.tag(match_tags::schedule) != tag_ || !outcome || number >= schedule_.games ||
      number / 2 % schedule_.shards != schedule_.shard) {
    return;
  }
  if (!resumes) {
    throw InputError(
        fmt::format("{} already has game {} of this run; add --resume to play the rest, or use "
                    "another --seed or file",
                    file, number + 1));
  }
  if (resumed_[*index].insert(number).second) {
    pairings_[*index].standings.add(*outcome);
    pairings_[*index].entrants[0].name = entrants[0].name;
    pairings_[*index].entrants[1].name = entrants[1].name;
  }
}

void Contest::find_missing_samples(const std::vector<Record>& recorded) {
  for (const Record* record : samples_->match_with(recorded)) {
    if (const auto index = pairing_of(*record);
        index && resumed_[*index].contains(number_of(*record))) {
      unsampled_[*index].emplace(number_of(*record), *record);
    }
  }
}

/// The values are in no record, so each game is played again for them. One that then goes
/// differently is written without.
void Contest::write_missing_samples(const std::stop_token& stop) {
  for (const auto& [index, missing] : unsampled_) {
    const auto on_game = [&, &games = missing](PlayedGame played, const Standings& /*table*/) {
      const Record& record = games.at(played.number);
      if (!std::ranges::equal(played.game.moves(), record.moves)) {
        played = {played.number, record.game(), record.declared_winner().value_or(Winner::draw),
                  std::string(record.tag("Termination")), played.opening_moves};
      }
      samples_->append(played);
    };
    run_match(schedule_, seats_[encounters_[index].first].make,
              seats_[encounters_[index].second].make,
              {stop, on_game, {}, [&games = missing](std::uint64_t number) {
                 return !games.contains(number);
               }});
  }
}

void Contest::note_times(std::size_t index, const PlayedGame& played) {
  Pairing& pairing = pairings_[index];
  for (const auto& [move, choice, time] : played.decisions) {
    pairing.paces[choice.move.side() == played.first_player() ? 0 : 1] +=
        {time.count(), time.count(), 1};
  }
  for (std::size_t i = 0; i < 2; ++i) {
    Seat& seat = seats_[i == 0 ? encounters_[index].first : encounters_[index].second];
    const auto limit = seat.spec.limits.time;
    if (limit &&
        pairing.paces[i].longest >
            1.5 * std::chrono::duration<double>(*limit).count() + slack_in_seconds &&
        !std::exchange(seat.warned, true)) {
      app::log::warn(fmt::format(
          "{} ignores its limit of {} ms: a move took {:.0f} ms; with --clock an overrun loses",
          pairing.entrants[i].shown(), limit->count(), 1000 * pairing.paces[i].longest));
    }
  }
}

void Contest::note(std::size_t index, const PlayedGame& played) {
  Pairing& pairing = pairings_[index];
  for (const Side side : sides) {
    if (!played.names[side].empty()) {
      pairing.entrants[side == played.first_player() ? 0 : 1].name = played.names[side];
    }
  }
  if (records_) {
    records_->append(record_text(played, pairing, tag_, schedule_.clock));
  }
  if (samples_) {
    samples_->append(played);
  }
  note_times(index, played);
  if (played.is_forfeit()) {
    const Entrant& loser =
        pairing.entrants[played.winner == win_for(played.first_player()) ? 1 : 0];
    app::log::warn(
        fmt::format("{} lost game {} by {}", loser.shown(), played.number + 1, played.termination));
  }
}

void Contest::play(const std::function<bool(const Standings&)>& is_decided) {
  const app::Interrupt interrupt;
  std::stop_source stop;
  const std::stop_callback pass_on(interrupt.token(), [&] { stop.request_stop(); });
  Progress progress;
  for (const Seat& seat : seats_) {
    if (seat.timed_engine) {
      Engine(schedule_.variant, *seat.timed_engine).get_ready({stop.get_token(), [&](double done) {
                                                                 progress.bar("Hard is learning",
                                                                              done);
                                                               }});
    }
  }
  write_missing_samples(stop.get_token());
  const auto all = static_cast<double>(schedule_.games_in_shard() * pairings_.size());
  auto done = static_cast<double>(games_played());
  bool decided = is_decided && is_decided(pairings_.front().standings);
  if (decided) {
    return;
  }
  const auto note_game = [&](std::size_t index, const PlayedGame& played, const Standings& table) {
    try {
      if (shortfall_.empty()) {
        note(index, played);
      }
    } catch (const std::system_error& error) {
      shortfall_ = fmt::format("{}; stopped", error.what());
    }
    decided = decided || (is_decided && is_decided(table));
    if (decided || !shortfall_.empty()) {
      stop.request_stop();
    }
    if (++done; progress.is_due()) {
      progress.bar(fmt::format("+{} ={} -{}", table.wins, table.draws, table.losses()), done / all);
    }
  };
  std::vector<MakePlayer> players;
  std::ranges::transform(seats_, std::back_inserter(players), &Seat::make);
  auto results = run_tournament(schedule_, players, [&](std::size_t index) {
    return MatchOptions{
        stop.get_token(), std::bind_front(note_game, index), pairings_[index].standings,
        [this, index](std::uint64_t number) { return resumed_[index].contains(number); }};
  });
  for (std::size_t index = 0; index < results.size(); ++index) {
    pairings_[index].standings = std::move(results[index].standings);
  }
  if (shortfall_.empty() && !decided && static_cast<double>(games_played()) < all) {
    shortfall_ = "interrupted";
  }
}

std::uint64_t Contest::games_played() const {
  return std::accumulate(
      pairings_.begin(), pairings_.end(), std::uint64_t{0},
      [](std::uint64_t sum, const Pairing& each) { return sum + each.standings.games; });
}

void Contest::check_complete() const {
  if (!shortfall_.empty()) {
    throw std::runtime_error(fmt::format("{} after {} of {} games{}", shortfall_, games_played(),
                                         schedule_.games_in_shard() * pairings_.size(),
                                         records_ ? "; --resume goes on" : ""));
  }
}

std::vector<Flag> Contest::flags() {
  return {{"games", "N", "for each two players; each opening is played from both sides (100)"},
          {"time", "MS", "for each move, unless a player has a limit of its own (100)"},
          flags::nodes(),
          flags::depth(),
          {"clock", "BASE+INC", "seconds for a game, and for each move; an overrun loses"},
          {"seed", "N", "decides the openings and all other chance (1)"},
          {"opening", "N", "random moves to start with, or more once those run out (4)"},
          {"uneven", "", "on four rows, keep openings that favour one player"},
          {"openings", "FILE", "start from these positions, move lists or records instead"},
          {"max-moves", "N",
           fmt::format("a game that gets this long is a draw ({})", usual_most_moves)},
          {"jobs", "N", "games at once (1)"},
          {"shard", "I/N", "play only the Ith of N shares of the games"},
          {"records", "FILE", "append each game to this file"},
          {"resume", "", "play only the games that the records file lacks"},
          {"samples", "FILE", "append a line of JSON for each move to this file"},
          {"all-values", "", "let the samples hold Hard's value of every legal move"},
          app::encoding_flag(),
          flags::json()};
}

}  // namespace mancala::cli
