#include <nanobind/stl/map.h>

#include <mancala/game/conformance.hpp>
#include <mancala/runner/survey.hpp>

#include "errand.hpp"
#include "module.hpp"
#include "players/player_spec.hpp"
#include "resources/allowance.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;

/// Those of a `mancala.Survey`.
nb::dict survey_fields(const Survey& survey) {
  const Standings& table = survey.standings;
  const Estimate score = survey.south_score();
  nb::list rules;
  for (const auto& [policy, games, moves] : survey.rules) {
    rules.append(nb::make_tuple(policy, games, moves));
  }
  nb::dict fields;
  fields["variant"] = survey.variant.name();
  fields["key"] = survey.variant.key();
  fields["games"] = table.games;
  fields["distinct_games"] = table.distinct_games;
  fields["south_score"] = score.value;
  fields["south_score_low"] = score.low;
  fields["south_score_high"] = score.high;
  fields["draws"] = table.draws - table.cut_off;
  fields["cut_off"] = table.cut_off;
  fields["median_moves"] = survey.median_length();
  fields["longest_moves"] = survey.lengths.back();
  fields["median_moves_at_random"] = survey.length_at_random;
  fields["moves"] = survey.moves();
  fields["won_in_first_turn"] = survey.first_turn.wins;
  fields["first_turn"] = names_of(survey.first_turn.moves);
  fields["first_turn_gain"] = survey.first_turn.gain;
  fields["proved"] = survey.proved ? std::optional(word_for(*survey.proved)) : std::nullopt;
  fields["nodes_a_move"] = survey.nodes_a_move;
  fields["endings"] = survey.endings;
  fields["rules"] = rules;
  return fields;
}

nb::dict take_survey(const Rules& rules, std::int64_t games, std::int64_t seed,
                     std::optional<std::int64_t> threads, nb::handle progress) {
  const Variant variant = variant_of(rules);
  between("games", games, 1, Survey::most_games);
  between("seed", seed, 0, INT64_MAX);
  const auto at_once = static_cast<int>(
      between("threads", threads.value_or(std::min(engine::usable_cores(), app::most_threads)), 1,
              app::most_threads));
  Errand errand;
  const auto tell = [&](double done) {
    if (!progress.is_none()) {
      errand.call([&] { progress(done); });
    }
  };
  Survey survey{variant};
  errand.run([&] {
    survey = survey_of(variant, static_cast<std::uint64_t>(games), static_cast<std::uint64_t>(seed),
                       at_once, {errand.stop(), tell});
  });
  return survey_fields(survey);
}

std::vector<std::string> checked_rules(const Rules& rules) {
  const Variant variant = variant_of(rules);
  Errand().run([&] { check_game(variant); });
  std::vector<std::string> tested;
  for (const AnyPolicy& policy : variant.policies()) {
    if (policy.is_in_force() && !policy.summary().empty()) {
      tested.push_back(policy.name() + ": " + policy.summary());
    }
  }
  return tested;
}

}  // namespace

void bind_survey(nb::module_& module) {
  module.def("survey", take_survey, "variant"_a, "games"_a, "seed"_a, "threads"_a.none(),
             "progress"_a.none());
  module.def("check", checked_rules, "variant"_a,
             "Tests a game's rules by random play, as `mancala check` does, and lists them. Raises "
             "InputError if one fails.");
}

}  // namespace mancala::python
