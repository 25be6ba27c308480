#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "command.hpp"
#include "runner/report.hpp"
#include "runner/run.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::uint64_t usual_games_in_a_match = 100;

std::optional<Sprt> read_test(const Arguments& arguments) {
  const auto text = arguments.text("sprt");
  if (!text) {
    return std::nullopt;
  }
  arguments.exclude("sprt", {"shard"});
  std::vector<double> elos;
  const auto parts = support::split(*text, ',');
  for (std::span<const char> part : parts) {
    double elo = 0;
    part = part.subspan(!part.empty() && part.front() == '+' ? 1 : 0);
    const auto read = std::from_chars(part.data(), part.data() + part.size(), elo);
    if (read.ec == std::errc{} && read.ptr == part.data() + part.size()) {
      elos.push_back(elo);
    }
  }
  if (parts.size() != 2 || elos.size() != 2 || !Sprt{elos[0], elos[1]}.is_sound()) {
    throw InputError(
        "--sprt is two Elo gains within 1000 of 0, the smaller first, as in 0,10; not " +
        support::quote(*text));
  }
  return Sprt{elos[0], elos[1]};
}

void run_one_match(const Invocation& call) {
  const auto test = read_test(call.arguments);
  Run run(call, test ? usual_games_in_a_test : usual_games_in_a_match);
  run.play(test);
  const Contest& contest = run.contest();
  const Pairing& pairing = contest.pairings().front();
  if (call.wants_json()) {
    Json json = to_json(pairing);
    json.update({{"seed", contest.schedule().seed},
                 {"seconds", run.seconds()},
                 {"names", {pairing.entrants[0].shown(), pairing.entrants[1].shown()}},
                 {"mean_move_ms",
                  {pairing.paces[0].mean_milliseconds(), pairing.paces[1].mean_milliseconds()}}});
    if (test) {
      json["sprt"] = to_json(*test, contest.tested());
    }
    print(call.console, json);
  } else {
    show_pairing(call.console, pairing);
    if (test) {
      show_sprt(call.console, *test, contest.tested());
    }
  }
  run.check_complete();
}

}  // namespace

Command match_command() {
  std::vector<Flag> flags = Entry::flags();
  flags.insert(flags.begin() + 1, {"sprt", "ELO0,ELO1",
                                   "stop once the first player's gain is shown to be one or the "
                                   "other; --games is then the most (20000)"});
  return {"match", "VARIANT PLAYER PLAYER", "Play many games between two computer players.", flags,
          run_one_match};
}

}  // namespace mancala::cli
