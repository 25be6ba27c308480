#include <algorithm>
#include <cstdint>
#include <string>

#include <fmt/format.h>

#include "command.hpp"
#include "runner/report.hpp"
#include "runner/run.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::uint64_t usual_games_a_pairing = 100;

void hold_tournament(const Invocation& call) {
  Run run(call, usual_games_a_pairing);
  const Contest& contest = run.contest();
  for (const Pairing& pairing : contest.pairings()) {
    if (pairing.entrants[0].player == pairing.entrants[1].player) {
      throw InputError(support::quote(pairing.entrants[1].entry) + " is entered twice");
    }
  }
  run.play();
  const Ranking ranking(contest.pairings());
  const std::string& variant = contest.schedule().variant.name();
  std::uint64_t cut_off = 0;
  for (const Pairing& pairing : contest.pairings()) {
    cut_off += pairing.standings.cut_off;
  }
  if (call.wants_json()) {
    Json pairings = Json::array();
    std::ranges::transform(contest.pairings(), std::back_inserter(pairings),
                           [](const Pairing& each) { return to_json(each); });
    print(call.console, {{"variant", variant},
                         {"games", contest.games_played()},
                         {"cut_off", cut_off},
                         {"players", players_json(ranking)},
                         {"cross_table", cross_table_json(ranking)},
                         {"pairings", pairings},
                         {"seed", contest.schedule().seed},
                         {"seconds", run.seconds()}});
  } else {
    call.console.say(fmt::format("{}: {} players, {} games", variant, ranking.rows().size(),
                                 contest.games_played()),
                     Style::strong);
    show_cut_off(call.console, cut_off, contest.pairings().front().terms);
    call.console.write(to_string(ranking));
  }
  run.check_complete();
}

}  // namespace

Command tournament_command() {
  return {"tournament", "VARIANT PLAYER PLAYER...",
          "Play a round robin, and rate the players together.", Entry::flags(), hold_tournament};
}

}  // namespace mancala::cli
