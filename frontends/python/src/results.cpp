#include "results.hpp"

#include <mancala/board/notation.hpp>
#include <mancala/runner/ranking.hpp>

#include "text/unicode.hpp"

namespace mancala::python {

GameRow row_of(const PlayedGame& played) {
  const Outcome outcome = played.outcome();
  return {played.number,
          word_for(outcome.first_player),
          word_for(outcome.winner),
          outcome.south_margin,
          outcome.moves,
          outcome.forfeit,
          support::valid_utf8(played.termination),
          to_string(played.game.moves(), " "),
          outcome.identity,
          support::valid_utf8(played.traceback)};
}

nb::dict statistics_of(const nb::iterable& games) {
  Standings table;
  for (const nb::handle game : games) {
    const auto number = nb::cast<std::uint64_t>(game.attr("number"));
    const auto winner = nb::cast<std::string>(game.attr("winner"));
    table.add(
        {number / 2, sides[number % 2],
         winner == "draw" ? Winner::draw : win_for(winner == "south" ? Side::south : Side::north),
         nb::cast<int>(game.attr("south_margin")), nb::cast<std::size_t>(game.attr("length")),
         nb::cast<bool>(game.attr("forfeit")), nb::cast<std::uint64_t>(game.attr("identity")),
         winner == "draw" && !nb::cast<std::string>(game.attr("termination")).empty()});
  }
  nb::dict fields;
  const Estimate score = table.score();
  for (const auto& [name, estimate] :
       {std::pair<std::string, Estimate>("score", score),
        {"south_score", table.south_score()},
        {"elo", {elo_of(score.value), elo_of(score.low), elo_of(score.high)}}}) {
    fields[name.c_str()] = estimate.value;
    fields[(name + "_low").c_str()] = estimate.low;
    fields[(name + "_high").c_str()] = estimate.high;
  }
  for (const auto& [name, count] : {std::pair("games", table.games),
                                    {"distinct_games", table.distinct_games},
                                    {"wins", table.wins},
                                    {"draws", table.draws},
                                    {"losses", table.losses()},
                                    {"forfeits", table.forfeits},
                                    {"cut_off", table.cut_off}}) {
    fields[name] = count;
  }
  fields["pairs"] = table.pairs;
  fields["mean_margin"] = table.mean_margin();
  fields["mean_south_margin"] = table.mean_south_margin();
  fields["mean_length"] = table.mean_length();
  fields["evidence"] = table.evidence();
  return fields;
}

nb::dict verdict_of(const Sprt& test, const PairCounts& pairs) {
  const Sprt::Verdict verdict = test.verdict(pairs);
  nb::dict fields;
  fields["elo0"] = test.elo0;
  fields["elo1"] = test.elo1;
  fields["llr"] = test.ratio(pairs);
  fields["lower"] = -Sprt::bound;
  fields["upper"] = Sprt::bound;
  fields["accepted"] = nb::none();
  if (verdict != Sprt::Verdict::open) {
    fields["accepted"] = verdict == Sprt::Verdict::elo1 ? "H1" : "H0";
  }
  return fields;
}

nb::tuple ranking_of(std::vector<Pairing> pairings) {
  // The caller has named the players, whatever they call themselves.
  for (Pairing& pairing : pairings) {
    pairing.entrants[0].name = pairing.entrants[1].name = "";
  }
  const Ranking ranking(pairings);
  nb::list rows;
  for (const Ranking::Row& row : ranking.rows()) {
    nb::list causes;
    for (const auto& [reason, traceback, games] : row.forfeits.causes) {
      causes.append(
          nb::make_tuple(games, support::valid_utf8(reason), support::valid_utf8(traceback)));
    }
    rows.append(
        nb::make_tuple(nb::make_tuple(row.entrant.entry, row.games, row.score(), row.elo.value,
                                      row.elo.low, row.elo.high, row.forfeits.games),
                       causes));
  }
  return nb::make_tuple(to_string(ranking), rows);
}

}  // namespace mancala::python
