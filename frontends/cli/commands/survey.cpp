#include <mancala/runner/survey.hpp>

#include "command.hpp"
#include "resources/allowance.hpp"
#include "runner/survey_report.hpp"
#include "terminal/progress.hpp"

namespace mancala::cli {
namespace {

void run_survey(const Invocation& call) {
  const std::uint64_t games = call.arguments.number<std::uint64_t>("games", 1, Survey::most_games)
                                  .value_or(Survey::usual_games);
  const std::uint64_t seed = call.seed().value_or(1);
  const int threads = call.threads(engine::usable_cores());
  // A wrong name is refused before any work is done.
  std::vector<Variant> variants;
  for (const std::string& word : call.arguments.words()) {
    variants.push_back(call.catalog.variant(word));
  }
  std::vector<Survey> surveys;
  for (const Variant& variant : variants) {
    Progress progress;
    progress.line(variant.name() + ": the first turn, and a proof");
    surveys.push_back(survey_of(variant, games, seed, threads,
                                {{}, [&](double done) { progress.bar(variant.name(), done); }}));
  }
  if (!call.wants_json()) {
    show_surveys(call.console, surveys);
    return;
  }
  Json list = Json::array();
  for (const Survey& survey : surveys) {
    list.push_back(to_json(survey));
  }
  print(call.console, list);
}

}  // namespace

Command survey_command() {
  return {"survey",
          "VARIANT...",
          "Find what kind of game each is: who is favoured, how long it is and which rules matter.",
          {{"games", "N", "how many games the computer plays against itself (200)"},
           {"seed", "N", "the same seed gives the same survey (1)"},
           {"threads", "N", "games at once; it changes no result (all processors)"},
           flags::json()},
          run_survey};
}

}  // namespace mancala::cli
