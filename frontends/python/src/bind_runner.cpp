#include <map>
#include <tuple>

#include <nanobind/stl/tuple.h>

#include <mancala/board/error.hpp>
#include <mancala/runner/contest.hpp>
#include <mancala/runner/opening_book.hpp>

#include "bot.hpp"
#include "players/make_player.hpp"
#include "results.hpp"
#include "text/text.hpp"

// `terms` is always a `mancala.Terms`.

namespace mancala::python {

namespace {

using namespace nb::literals;

Schedule schedule_of(const Game& start, nb::handle terms) {
  const auto number = [&](const char* name, std::int64_t least, std::int64_t most) {
    return support::number_between(name, text_of(nb::repr(terms.attr(name))), least, most);
  };
  const auto has = [&](const char* name) { return !terms.attr(name).is_none(); };
  const std::vector<std::string> on_error{"raise", "forfeit"};
  Schedule schedule{.variant = start.variant(),
                    .games = static_cast<std::uint64_t>(number("games", 1, INT32_MAX)),
                    .seed = static_cast<std::uint64_t>(number("seed", 0, INT64_MAX)),
                    .opening_moves = static_cast<int>(number("opening", 0, 1000)),
                    .most_moves = start.moves().size() +
                                  static_cast<std::size_t>(number("max_moves", 1, INT32_MAX)),
                    .jobs = static_cast<int>(number("jobs", 1, app::most_threads)),
                    .on_error = static_cast<OnError>(support::index_of(
                        "choice for on_error", text_of(terms.attr("on_error")), on_error))};
  if (!start.moves().empty() || start.start() != start.variant().start()) {
    schedule.start = start;
  }
  if (has("clock")) {
    schedule.clock = TimeControl::parse(text_of(terms.attr("clock")));
  }
  if (has("move_ms")) {
    schedule.move_time = Milliseconds(number("move_ms", 1, app::most_milliseconds));
  }
  for (const nb::handle opening : terms.attr("openings")) {
    schedule.openings.push_back(nb::cast<const Held&>(opening).game);
  }
  if (schedule.start && !schedule.openings.empty()) {
    throw InputError("a match has either openings or a position to start from, and not both");
  }
  return schedule;
}

std::optional<Sprt> test_in(nb::handle terms) {
  if (terms.attr("sprt").is_none()) {
    return std::nullopt;
  }
  std::pair<double, double> gains;
  if (!nb::try_cast(terms.attr("sprt"), gains) || !Sprt{gains.first, gains.second}.is_sound()) {
    throw InputError("sprt is two Elo gains within 1000 of 0, the smaller first, as in (0, 10)");
  }
  return Sprt{gains.first, gains.second};
}

app::PlayerSpec built_in(nb::handle name, const Schedule& schedule, nb::handle terms) {
  const auto count = [&](const char* limit) {
    return nb::cast<std::optional<std::int64_t>>(terms.attr(limit));
  };
  return app::contestant(text_of(name), limits_of(count("time_ms"), count("nodes"), count("depth")),
                         schedule);
}

/// Only a process can be stopped in the middle of a move, or outlived when it crashes.
Contestant contestant_of(const std::string& name, nb::handle player, const Schedule& schedule,
                         nb::handle terms, Errand& errand) {
  if (nb::isinstance<nb::str>(player)) {
    const app::PlayerSpec spec = built_in(player, schedule, terms);
    return {{name + app::equipment_in_results(spec, schedule.variant, folders()), name},
            app::player_maker(spec, schedule.variant, folders())};
  }
  const bool is_trusted = PyCallable_Check(player.ptr()) != 0 && !schedule.clock &&
                          !schedule.move_time && schedule.on_error == OnError::stop;
  return {{name, name},
          is_trusted ? bot_at_home(errand, player)
                     : bot_in_a_process(errand, player, name, schedule.on_error)};
}

using Games = std::map<std::uint64_t, GameRow>;  ///< By number.

void take_in(const std::vector<Record>& recorded, const Contest& contest,
             std::vector<Games>& games) {
  for (const Record& record : recorded) {
    const auto pairing = contest.pairing_of(record);
    if (const auto played = pairing ? played_in(record) : std::nullopt;
        played && contest.has_resumed(pairing.value(), played->number)) {
      games[pairing.value()].try_emplace(played->number, row_of(*played));
    }
  }
}

nb::dict play_contest(const Rules& rules,
                      const std::vector<std::tuple<nb::str, nb::object, nb::str>>& players,
                      nb::handle terms, std::pair<std::uint64_t, std::uint64_t> shard,
                      const std::optional<std::filesystem::path>& records, bool resume,
                      const std::string& encoding, nb::handle progress) {
  Schedule schedule = schedule_of(start_of(rules), terms);
  std::tie(schedule.shard, schedule.shards) = shard;
  const std::optional<Sprt> test = test_in(terms);
  Errand errand;
  std::vector<Contestant> contestants;
  contestants.reserve(players.size());
  for (const auto& [name, player, version] : players) {
    contestants.push_back(contestant_of(text_of(name), player, schedule, terms, errand));
    contestants.back().entrant.version = text_of(version);
  }
  const Catalog& games_known = catalog();
  std::optional<Contest> held;
  std::vector<Games> games;
  std::vector<std::string> warnings;
  errand.run([&] {
    Contest& contest = held.emplace(schedule, contestants);
    games.resize(contest.pairings().size());
    if (records) {
      const auto warn = [&](const std::string& warning) { warnings.push_back(warning); };
      take_in(contest.keep_records({*records, resume, encoding, warn}, games_known), contest,
              games);
    }
    auto done = static_cast<double>(contest.games_played());
    const auto note = [&](std::size_t pairing, const PlayedGame& played,
                          const Standings& /*table*/) {
      games[pairing].emplace(played.number, row_of(played));
      if (!progress.is_none()) {
        errand.call([&] { progress(++done / static_cast<double>(contest.games_planned())); });
      }
    };
    contest.play({errand.stop(), test, note});
  });
  const Contest& contest = held.value();
  nb::list pairings;
  for (std::size_t index = 0; const Pairing& pairing : contest.pairings()) {
    nb::list rows;
    for (const auto& [number, row] : games[index++]) {
      rows.append(row);
    }
    pairings.append(nb::make_tuple(
        nb::make_tuple(pairing.entrants[0].player, pairing.entrants[1].player), rows));
  }
  nb::dict fields;
  fields["pairings"] = pairings;
  fields["ranking"] = ranking_of(contest.pairings());
  fields["sprt"] = test ? nb::object(verdict_of(*test, contest.tested())) : nb::none();
  fields["warnings"] = warnings;
  return fields;
}

std::vector<Held> openings_in(const std::filesystem::path& file, const Rules& rules,
                              std::optional<std::int64_t> moves, std::string_view encoding) {
  const auto most =
      moves ? static_cast<std::size_t>(between("opening", *moves, 0, 1000)) : SIZE_MAX;
  std::vector<Held> openings;
  for (Game& game : load_openings(file, catalog(), variant_of(rules), most, encoding)) {
    openings.push_back({std::move(game)});
  }
  return openings;
}

}  // namespace

void bind_runner(nb::module_& module) {
  module.attr("GAMES_IN_A_TEST") = usual_games_in_a_test;
  module.def("check_terms", [](const Rules& rules, nb::handle terms) {
    schedule_of(start_of(rules), terms);
    test_in(terms);
  });
  module.def("player_name", [](const Rules& rules, nb::handle name, nb::handle terms) {
    return app::name_in_results(built_in(name, schedule_of(start_of(rules), terms), terms));
  });
  module.def("start_of", [](const Rules& rules) { return Held{start_of(rules)}; });
  module.def("load_openings", openings_in, "file"_a, "variant"_a, "moves"_a.none(), "encoding"_a);
  module.def("sequel", [](Held held, std::string_view moves) {
    while (held.game.undo()) {
    }
    held.game.play(moves);
    return held;
  });
  module.def("play_contest", play_contest, "variant"_a, "players"_a, "terms"_a, "shard"_a,
             "records"_a.none(), "resume"_a, "encoding"_a, "progress"_a.none());
  module.def("statistics", statistics_of);
  bind_bot_process(module);
}

}  // namespace mancala::python
