#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "command.hpp"
#include "files/files.hpp"
#include "platform/log.hpp"
#include "platform/signals.hpp"
#include "runner/outputs.hpp"
#include "runner/report.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::int64_t most_games = 1'000'000'000'000;

app::Player contestant(const Invocation& call, std::size_t word) {
  app::Player player = app::Player::parse(call.arguments.words()[word]);
  if (player.is_person()) {
    throw InputError("a match is between computer players; use 'play' for a human");
  }
  const engine::Limits limits = call.limits({.time = engine::Milliseconds(100)});
  if (player.limits == engine::Limits{}) {
    player.limits = limits;
  }
  return player;
}

Schedule read_schedule(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  Schedule schedule{call.variant(),
                    {contestant(call, 1), contestant(call, 2)},
                    arguments.number<std::uint64_t>("games", 1, most_games).value_or(100),
                    call.seed().value_or(1),
                    arguments.number<int>("opening", 0, 1000).value_or(usual_opening)};
  schedule.most_moves =
      arguments.number<std::size_t>("max-moves", 1, most_games).value_or(schedule.most_moves);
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

std::unique_ptr<support::File> to_append(const std::optional<std::string>& file) {
  return file ? std::make_unique<support::File>(*file, O_WRONLY | O_CREAT | O_APPEND) : nullptr;
}

void run_match(const Invocation& call) {
  const Schedule schedule = read_schedule(call);
  const int jobs = call.arguments.number<int>("jobs", 1, app::most_threads).value_or(1);
  const auto records = to_append(call.arguments.text("records"));
  const auto samples = to_append(call.arguments.text("samples"));
  Pairing pairing{schedule.variant.name(), name_in_results(schedule.players[0]),
                  name_in_results(schedule.players[1])};
  Standings& table = pairing.standings;
  const engine::Stopwatch clock;
  std::string shortfall = "interrupted";
  bool failed = false;
  try {
    const app::Interrupt interrupt;
    Progress progress;
    run_schedule(
        schedule, seating(schedule, call.folders), jobs, interrupt.token(),
        [&](const PlayedGame& played) {
          if (records) {
            records->append_whole(record_text(schedule, played));
          }
          table.add(played.outcome());
          if (samples) {
            samples->append_whole(sample_lines(played));
          }
          if (played.is_forfeit()) {
            app::log::warn(
                fmt::format("game {} ended by {}", played.number + 1, played.declared->reason));
          }
          if (progress.is_due()) {
            progress.bar(
                fmt::format("+{} ={} -{}", table.wins, table.draws, table.losses()),
                static_cast<double>(table.games) / static_cast<double>(schedule.games_in_shard()));
          }
        });
  } catch (const std::system_error& error) {
    shortfall = fmt::format("{}; stopped", error.what());
    failed = true;
  }
  if (call.wants_json()) {
    Json json = to_json(pairing);
    json.update({{"seed", schedule.seed}, {"seconds", clock.seconds()}});
    print(call.console, json);
  } else {
    show_pairing(call.console, pairing);
  }
  if (failed || table.games < schedule.games_in_shard()) {
    throw std::runtime_error(
        fmt::format("{} after {} of {} games", shortfall, table.games, schedule.games_in_shard()));
  }
}

}  // namespace

Command match_command() {
  return {"match",
          "VARIANT PLAYER PLAYER",
          "Play many games between two computer players.",
          {{"games", "N", "how many; each opening is played from both sides (100)"},
           {"time", "MS", "for each move, unless a player has a limit of its own (100)"},
           flags::nodes(),
           flags::depth(),
           {"seed", "N", "decides the openings and all other chance (1)"},
           {"opening", "N",
            fmt::format("random moves at the start of each pair of games ({})", usual_opening)},
           {"max-moves", "N",
            fmt::format("a game that gets this long is a draw ({})", engine::usual_most_moves)},
           {"jobs", "N", "games at once (1)"},
           {"shard", "I/N", "play only the Ith of N shares of the games"},
           {"records", "FILE", "append each game to this file"},
           {"samples", "FILE", "append a line of JSON for each move to this file"},
           flags::json()},
          run_match};
}

}  // namespace mancala::cli
