#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "command.hpp"
#include "runner/ledger.hpp"
#include "runner/report.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {
namespace {

/// Nothing where there are too few players to need one, or too many.
std::optional<Ranking> ranking_of(const std::vector<Pairing>& pairings) {
  try {
    return pairings.size() > 1 ? std::optional(Ranking(pairings)) : std::nullopt;
  } catch (const InputError& error) {
    app::complain(std::string("warning: ") + error.what());
    return std::nullopt;
  }
}

void run_standings(const Invocation& call) {
  Ledger ledger;
  for (const std::string& file : call.arguments.words()) {
    ledger.add_file(call, file);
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
  const auto groups = linked_groups(pairings);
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
    if (const auto ranking = ranking_of(groups.front())) {
      json.update(
          {{"ranking", players_json(*ranking)}, {"cross_table", cross_table_json(*ranking)}});
    }
    print(call.console, json);
    return;
  }
  for (const std::vector<Pairing>& played : groups) {
    if (const auto ranking = ranking_of(played)) {
      call.console.say();
      call.console.say(tell_terms(played.front().terms) + ": the ranking", Style::strong);
      call.console.write(to_string(*ranking));
    }
  }
}

}  // namespace

Command standings_command() {
  return {"standings",
          "FILE...",
          "Add up the games in record files, and rank their players.",
          {flags::variant(), app::encoding_flag(), flags::json()},
          run_standings};
}

}  // namespace mancala::cli
