#include "runner/entry.hpp"

#include <filesystem>
#include <span>

#include <fmt/format.h>

#include <mancala/runner/opening_book.hpp>

#include "players/make_player.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::int64_t most_games = 1'000'000'000'000;

Schedule read_schedule(const Invocation& call, std::uint64_t usual_games) {
  const Arguments& arguments = call.arguments;
  Schedule schedule{call.variant(),
                    arguments.number<std::uint64_t>("games", 1, most_games).value_or(usual_games),
                    call.seed().value_or(1)};
  const auto opening = arguments.number<int>("opening", 0, 1000);
  schedule.opening_moves = opening.value_or(schedule.opening_moves);
  schedule.wants_even_openings = !arguments.has("uneven");
  if (const auto file = arguments.text("openings")) {
    schedule.openings =
        load_openings(*file, call.catalog, schedule.variant,
                      opening ? static_cast<std::size_t>(*opening) : SIZE_MAX, call.encoding());
    if (2 * schedule.openings.size() < schedule.games) {
      app::complain(fmt::format("warning: {} holds {}, too few for {} games; they are used again",
                                *file, support::counted(std::ssize(schedule.openings), "opening"),
                                schedule.games));
    }
  }

  arguments.exclude("clock", {"time"});
  schedule.clock = call.clock();
  schedule.move_time = arguments.number<Milliseconds>("move-ms", 1, app::most_milliseconds);
  const std::vector<std::string> on_error{"stop", "forfeit"};
  schedule.on_error = static_cast<OnError>(support::index_of(
      "choice for --on-error", arguments.text("on-error").value_or("stop"), on_error));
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

Entry::Entry(const Invocation& call, std::uint64_t usual_games)
    : schedule(read_schedule(call, usual_games)) {
  check_files_differ(call.arguments);
  for (const std::string& word : std::span(call.arguments.words()).subspan(1)) {
    const app::PlayerSpec spec = app::contestant(word, call.limits({}), schedule, call.roster);
    const std::string player = app::name_in_results(spec) +
                               app::equipment_in_results(spec, schedule.variant, call.folders);
    contestants.push_back(
        {{player, word}, app::player_maker(spec, schedule.variant, call.folders, call.roster)});
    if (spec.limits.time) {
      time_limits[player] = *spec.limits.time;
    }
    if (spec.kind == app::PlayerSpec::Kind::hard && (spec.limits.time || spec.limits == Limits{})) {
      timed_engines.push_back(app::equipment_for(spec, schedule.variant, call.folders));
    }
  }
}

std::vector<Flag> Entry::flags() {
  return {{"games", "N", "for each two players; each opening is played from both sides (100)"},
          {"time", "MS", "for each move, unless a player has a limit of its own (100)"},
          flags::nodes(),
          flags::depth(),
          {"clock", "BASE+INC", "seconds for a game, and for each move; an overrun loses"},
          {"move-ms", "MS", "a move that takes longer loses the game"},
          {"on-error", "WHAT", "if a player cannot start: stop, or forfeit its games (stop)"},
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
