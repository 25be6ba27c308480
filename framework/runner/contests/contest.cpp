#include <algorithm>
#include <array>
#include <exception>
#include <numeric>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/runner/contest.hpp>

#include "contests/match_record.hpp"
#include "contests/records_file.hpp"
#include "text/text.hpp"

namespace mancala {
namespace {

/// A player who cannot be made fails in the same way each time, without the wait.
MakePlayer once_tried(MakePlayer make, const Schedule& schedule) {
  try {
    make(schedule.variant);
    return make;
  } catch (const std::exception&) {
    if (schedule.on_error == OnError::stop) {
      throw;
    }
    return [failure = std::current_exception()](const Variant&) -> std::unique_ptr<Player> {
      std::rethrow_exception(failure);
    };
  }
}

}  // namespace

Contest::Contest(Schedule schedule, std::vector<Contestant> contestants)
    : schedule_(std::move(schedule)), tag_(runner::schedule_tag(schedule_)) {
  if (contestants.size() < 2) {
    throw InputError("a contest needs at least two players");
  }
  for (Contestant& each : contestants) {
    players_.push_back(contestants.size() > 2 ? once_tried(std::move(each.make), schedule_)
                                              : std::move(each.make));
  }
  const MatchTerms terms{schedule_.variant.name(), schedule_.variant.key(),
                         schedule_.clock ? to_string(*schedule_.clock) : "", schedule_.most_moves,
                         schedule_.move_time};
  for (const Encounter& each : round_robin(contestants.size())) {
    pairings_.push_back(
        {terms, {contestants[each.first].entrant, contestants[each.second].entrant}});
  }
  resumed_.resize(pairings_.size());
}

Contest::~Contest() = default;

std::vector<Record> Contest::keep_records(const RecordsPlan& plan, const Catalog& catalog) {
  records_ = std::make_unique<runner::RecordsFile>(plan, catalog, schedule_.variant);
  std::vector<Record> earlier = records_->take_games();
  for (const Record& record : earlier) {
    take_in(record, plan);
  }
  return earlier;
}

std::optional<std::size_t> Contest::pairing_of(const Record& record) const {
  const Side first = runner::first_named_in(record);
  const auto pairing = std::ranges::find_if(pairings_, [&](const Pairing& each) {
    return each.entrants[0].player == runner::entrant_in(record, first).player &&
           each.entrants[1].player == runner::entrant_in(record, other(first)).player;
  });
  return pairing == pairings_.end() || record.variant != schedule_.variant
             ? std::nullopt
             : std::optional(static_cast<std::size_t>(pairing - pairings_.begin()));
}

void Contest::take_in(const Record& record, const RecordsPlan& plan) {
  const std::string file = plan.file.string();
  const Side first = runner::first_named_in(record);
  const std::array entrants{runner::entrant_in(record, first),
                            runner::entrant_in(record, other(first))};
  const auto index = pairing_of(record);
  const std::string_view tag = record.tag(runner::match_tags::schedule);
  if (plan.resumes && !tag.empty() && tag != tag_) {
    throw InputError(fmt::format(
        "{} cannot be resumed: its games have {}, and this run has {}; give the same terms", file,
        support::quote(tag), support::quote(tag_)));
  }
  if (plan.resumes && (!index || tag.empty())) {
    throw InputError(
        fmt::format("{} cannot be resumed: it has a game of {} between {} and {}, in that order, "
                    "which is not one of this run's",
                    file, record.variant.name(), entrants[0].player, entrants[1].player));
  }
  const std::uint64_t number = runner::number_of(record);
  const auto outcome = runner::outcome_in(record, number / 2, first);
  if (!index || tag != tag_ || !outcome || number >= schedule_.games ||
      number / 2 % schedule_.shards != schedule_.shard) {
    return;
  }
  if (!plan.resumes) {
    throw InputError(
        fmt::format("{} already has game {} of this run; add --resume to play the rest, or use "
                    "another --seed or file",
                    file, number + 1));
  }
  for (std::size_t place = 0; Entrant & ours : pairings_[*index].entrants) {
    const Entrant& recorded = entrants[place++];
    if (recorded.version != ours.version) {
      throw InputError(fmt::format(
          "{} cannot be resumed: {} had other code or settings in those games; name another file",
          file, ours.player));
    }
    ours.name = recorded.name;
  }
  if (resumed_[*index].insert(number).second) {
    runner::count_in(pairings_[*index], *outcome, record);
  }
}

void Contest::note(Pairing& pairing, const PlayedGame& played) const {
  const auto place_of = [&](Side side) { return side == played.first_player() ? 0U : 1U; };
  for (const Side side : sides) {
    if (!played.names[side].empty()) {
      pairing.entrants[place_of(side)].name = played.names[side];
    }
  }
  for (const auto& [move, choice, time] : played.decisions) {
    pairing.paces[place_of(choice.move.side())] += {time.count(), time.count(), 1};
  }
  if (played.is_forfeit()) {
    pairing.forfeits[played.loser()].add({runner::reason_in(played.termination), played.traceback});
  }
  if (records_) {
    records_->append(runner::record_text(played, pairing, tag_, schedule_.clock));
  }
}

void Contest::play(const ContestOptions& options) {
  if (records_) {
    records_->mend();
  }
  std::stop_source stop;
  const std::stop_callback pass_on(options.stop, [&] { stop.request_stop(); });
  const auto test = [&](std::size_t index, const Standings& table) {
    if (options.test && index == 0 && !stop.stop_requested() &&
        std::exchange(tested_, table.distinct_pairs) != table.distinct_pairs &&
        options.test->verdict(tested_) != Sprt::Verdict::open) {
      stop.request_stop();
    }
  };
  std::exception_ptr failure;
  const auto on_game = [&](std::size_t index, const PlayedGame& played, const Standings& table) {
    test(index, table);
    try {
      if (!failure) {
        note(pairings_[index], played);
      }
      if (!failure && options.on_game) {
        options.on_game(index, played, table);
      }
    } catch (const std::system_error&) {
      failure = std::current_exception();
      stop.request_stop();
    }
  };
  test(0, pairings_.front().standings);
  auto results = run_tournament(schedule_, players_, [&](std::size_t index) {
    return MatchOptions{stop.get_token(), std::bind_front(on_game, index),
                        pairings_[index].standings,
                        [this, index](std::uint64_t number) { return has_resumed(index, number); }};
  });
  for (std::size_t index = 0; index < results.size(); ++index) {
    pairings_[index].standings = std::move(results[index].standings);
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

void Contest::replay(std::size_t pairing, MatchOptions options) const {
  const Encounter players = round_robin(players_.size()).at(pairing);
  run_match(schedule_, players_[players.first], players_[players.second], std::move(options));
}

std::uint64_t Contest::games_played() const {
  return std::accumulate(
      pairings_.begin(), pairings_.end(), std::uint64_t{0},
      [](std::uint64_t sum, const Pairing& each) { return sum + each.standings.games; });
}

std::uint64_t Contest::games_planned() const {
  return schedule_.games_in_shard() * pairings_.size();
}

std::optional<PlayedGame> played_in(const Record& record) {
  const auto outcome = runner::outcome_in(record, 0, Side::south);
  if (!outcome) {
    return std::nullopt;
  }
  return PlayedGame{runner::number_of(record), record.game(), outcome->winner,
                    std::string(record.tag("Termination"))};
}

}  // namespace mancala
