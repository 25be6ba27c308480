#include "runner/run.hpp"

#include <algorithm>
#include <chrono>
#include <stop_token>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "contests/match_record.hpp"
#include "platform/log.hpp"
#include "platform/signals.hpp"
#include "terminal/progress.hpp"

namespace mancala::cli {
namespace {

/// Beyond half as long again as its limit, this much is put down to the machine.
constexpr double slack_in_seconds = 0.05;

Contest contest_of(const Entry& entry) {
  try {
    return {entry.schedule, entry.contestants};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; with --on-error forfeit the others play on", error.what()));
  }
}

}  // namespace

Run::Run(const Invocation& call, std::uint64_t usual_games)
    : entry_(call, usual_games),
      contest_(contest_of(entry_)),
      keeps_records_(call.arguments.has("records")) {
  const bool resumes = call.arguments.has("resume");
  if (resumes && !keeps_records_) {
    throw InputError("--resume needs --records FILE");
  }
  std::vector<Record> earlier;
  if (const auto file = call.arguments.text("records")) {
    const auto warn = [](const std::string& warning) { app::complain("warning: " + warning); };
    earlier = contest_.keep_records({*file, resumes, call.encoding(), warn}, call.catalog);
  }
  if (const auto samples = call.arguments.text("samples")) {
    samples_.emplace(*samples);
    if (resumes) {
      find_missing_samples(earlier);
    }
  }
}

/// The pairings take numbers in turn, so that a run can be resumed with more games.
std::uint64_t Run::sample_number(std::size_t pairing, std::uint64_t number) const {
  return number * contest_.pairings().size() + pairing + 1;
}

void Run::write_samples(std::size_t pairing, const PlayedGame& played) const {
  if (samples_) {
    samples_->append(sample_number(pairing, played.number), played,
                     contest_.pairings()[pairing].entrants);
  }
}

void Run::find_missing_samples(const std::vector<Record>& recorded) {
  // Every game of a file that is resumed has a pairing.
  const auto pairing_of = [this](const Record& record) {
    return contest_.pairing_of(record).value_or(0);
  };
  const auto number_of = [&](const Record& record) {
    return sample_number(pairing_of(record), runner::number_of(record));
  };
  for (const Record* record : samples_->match_with(recorded, number_of)) {
    if (const auto played = played_in(*record);
        played && contest_.has_resumed(pairing_of(*record), played->number)) {
      unsampled_[pairing_of(*record)].emplace(played->number, *played);
    }
  }
}

/// The values are in no record, so each game is played again for them. One that then goes
/// differently is written without.
void Run::write_missing_samples(const std::stop_token& stop) {
  for (auto& each : unsampled_) {
    const auto on_game = [&](const PlayedGame& again, const Standings& /*table*/) {
      PlayedGame& recorded = each.second.at(again.number);
      recorded.opening_moves = again.opening_moves;
      write_samples(each.first, std::ranges::equal(again.game.moves(), recorded.game.moves())
                                    ? again
                                    : recorded);
    };
    const auto is_played = [&](std::uint64_t number) { return !each.second.contains(number); };
    contest_.replay(each.first, {stop, on_game, {}, is_played});
  }
}

void Run::warn_of(const Pairing& pairing, const PlayedGame& played) {
  for (std::size_t place = 0; const Entrant& entrant : pairing.entrants) {
    const auto limit = entry_.time_limits.find(entrant.player);
    const double longest = pairing.paces[place++].longest;
    if (limit != entry_.time_limits.end() && !entry_.schedule.move_time &&
        longest > 1.5 * std::chrono::duration<double>(limit->second).count() + slack_in_seconds &&
        warned_.emplace(entrant.player, "slow").second) {
      app::log::warn(fmt::format(
          "{} ignores its limit of {} ms: a move took {:.0f} ms; with --move-ms an overrun loses",
          entrant.shown(), limit->second.count(), 1000 * longest));
    }
  }
  if (const Entrant& loser = pairing.entrants[played.loser()];
      played.is_forfeit() && warned_.emplace(loser.player, played.termination).second) {
    app::log::warn(
        fmt::format("{} lost game {} by {}", loser.shown(), played.number + 1, played.termination));
  }
}

void Run::play(const std::optional<Sprt>& test) {
  const app::Interrupt interrupt;
  Progress progress;
  for (const Equipment& equipment : entry_.timed_engines) {
    const auto show = [&](double done) { progress.bar("Hard is learning", done); };
    Engine(entry_.schedule.variant, equipment).get_ready({interrupt.token(), show});
  }
  write_missing_samples(interrupt.token());
  const auto all = static_cast<double>(contest_.games_planned());
  auto done = static_cast<double>(contest_.games_played());
  const auto on_game = [&](std::size_t pairing, const PlayedGame& played, const Standings& table) {
    write_samples(pairing, played);
    warn_of(contest_.pairings()[pairing], played);
    if (++done; progress.is_due()) {
      progress.bar(fmt::format("+{} ={} -{}", table.wins, table.draws, table.losses()), done / all);
    }
  };
  try {
    contest_.play({interrupt.token(), test, on_game});
    const bool has_answer = test && test->verdict(contest_.tested()) != Sprt::Verdict::open;
    shortfall_ =
        has_answer || contest_.games_played() >= contest_.games_planned() ? "" : "interrupted";
  } catch (const std::system_error& error) {
    shortfall_ = fmt::format("{}; stopped", error.what());
  }
}

void Run::check_complete() const {
  if (!shortfall_.empty()) {
    throw std::runtime_error(fmt::format("{} after {} of {} games{}", shortfall_,
                                         contest_.games_played(), contest_.games_planned(),
                                         keeps_records_ ? "; --resume goes on" : ""));
  }
}

}  // namespace mancala::cli
