#include "runner/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {

namespace {

std::string title_of(const Entrant& entrant) {
  return entrant.name.empty() ? entrant.player
                              : fmt::format("{} [{}]", entrant.name, entrant.player);
}

}  // namespace

std::string tell_terms(const MatchTerms& terms) {
  std::vector<std::string> parts;
  if (const std::size_t checksum = terms.rules.find('#'); checksum != std::string::npos) {
    parts.push_back("rules " + terms.rules.substr(checksum + 1));
  }
  if (!terms.clock.empty()) {
    parts.push_back("clock " + support::printable(terms.clock));
  }
  if (terms.move_time) {
    parts.push_back(fmt::format("{} ms a move", terms.move_time->count()));
  }
  if (terms.most_moves != usual_most_moves) {
    parts.push_back(fmt::format("at most {} moves", terms.most_moves));
  }
  return parts.empty() ? terms.variant
                       : fmt::format("{} ({})", terms.variant, fmt::join(parts, ", "));
}

void show_cut_off(Console& console, std::uint64_t games, const MatchTerms& terms) {
  if (games > 0) {
    console.row(fmt::format("  {:<14}", "Cut off"),
                fmt::format("{} of the draws did not end, and stopped at {} moves", games,
                            terms.most_moves));
  }
}

Json to_json(const Pairing& pairing) {
  const Standings& table = pairing.standings;
  const Estimate score = table.score();
  const Estimate south = table.south_score();
  return {{"variant", pairing.terms.variant},
          {"rules", pairing.terms.rules},
          {"clock", pairing.terms.clock.empty() ? Json() : Json(pairing.terms.clock)},
          {"max_moves", pairing.terms.most_moves},
          {"move_ms", pairing.terms.move_time ? Json(pairing.terms.move_time->count()) : Json()},
          {"players", {pairing.entrants[0].player, pairing.entrants[1].player}},
          {"games", table.games},
          {"distinct_games", table.distinct_games},
          {"pairs", table.pairs},
          {"wins", table.wins},
          {"draws", table.draws},
          {"losses", table.losses()},
          {"score", score.value},
          {"score_low", score.low},
          {"score_high", score.high},
          {"elo", elo_of(score.value)},
          {"elo_low", elo_of(score.low)},
          {"elo_high", elo_of(score.high)},
          {"mean_margin", table.mean_margin()},
          {"south_score", south.value},
          {"south_score_low", south.low},
          {"south_score_high", south.high},
          {"mean_south_margin", table.mean_south_margin()},
          {"mean_length", table.mean_length()},
          {"forfeits", table.forfeits},
          {"cut_off", table.cut_off}};
}

void show_pairing(Console& console, const Pairing& pairing) {
  const Standings& table = pairing.standings;
  const auto percent = [](Estimate share) {
    return fmt::format("{:.1f}% (95%: {:.1f} to {:.1f})", 100 * share.value, 100 * share.low,
                       100 * share.high);
  };
  const auto line = [&](std::string_view title, const std::string& text) {
    console.row(fmt::format("  {:<14}", title), text);
  };
  const Estimate score = table.score();
  console.say(support::printable(
                  fmt::format("{}: {} against {}, {}", tell_terms(pairing.terms),
                              title_of(pairing.entrants[0]), title_of(pairing.entrants[1]),
                              support::counted(static_cast<std::int64_t>(table.games), "game"))),
              Style::strong);
  line("Result",
       fmt::format("{} won, {} drawn, {} lost{}", table.wins, table.draws, table.losses(),
                   table.forfeits > 0 ? fmt::format("; {} by forfeit", table.forfeits) : ""));
  show_cut_off(console, table.cut_off, pairing.terms);
  if (table.distinct_games < table.games) {
    line("Distinct", fmt::format("{} games; the rest repeat those, and narrow no interval",
                                 table.distinct_games));
  }
  line("Pairs", fmt::format("{} worth 0, 0.5, 1, 1.5 and 2 points", fmt::join(table.pairs, ", ")));
  line("Score", percent(score));
  line("Elo", fmt::format("{:+.0f} (95%: {:+.0f} to {:+.0f})", elo_of(score.value),
                          elo_of(score.low), elo_of(score.high)));
  line("Mean margin", fmt::format("{:+.2f} seeds", table.mean_margin()));
  line("First player", fmt::format("South scores {}, {:+.2f} seeds", percent(table.south_score()),
                                   table.mean_south_margin()));
  line("Mean length", fmt::format("{:.1f} moves", table.mean_length()));
  if (pairing.paces[0].moves > 0) {
    line("Mean time",
         fmt::format("{:.2f} ms and {:.2f} ms a move", pairing.paces[0].mean_milliseconds(),
                     pairing.paces[1].mean_milliseconds()));
  }
}

Json players_json(const Ranking& ranking) {
  Json list = Json::array();
  for (const Ranking::Row& row : ranking.rows()) {
    const Forfeits::Cause first =
        row.forfeits.causes.empty() ? Forfeits::Cause() : row.forfeits.causes.front();
    list.push_back({{"player", row.entrant.entry},
                    {"name", row.entrant.shown()},
                    {"games", row.games},
                    {"score", row.score()},
                    {"elo", row.elo.value},
                    {"elo_low", row.elo.low},
                    {"elo_high", row.elo.high},
                    {"forfeits", row.forfeits.games},
                    {"reason", first.reason},
                    {"traceback", first.traceback}});
    if (row.pace.moves > 0) {
      list.back()["mean_move_ms"] = row.pace.mean_milliseconds();
    }
  }
  return list;
}

Json cross_table_json(const Ranking& ranking) {
  Json table = Json::array();
  for (const Ranking::Row& row : ranking.rows()) {
    Json& line = table.emplace_back(Json::array());
    for (const Ranking::Row& column : ranking.rows()) {
      const auto score = row.score_against(column);
      line.push_back(score ? Json(*score) : Json());
    }
  }
  return table;
}

Json to_json(const Sprt& test, const PairCounts& pairs) {
  const Sprt::Verdict verdict = test.verdict(pairs);
  const char* const accepted = verdict == Sprt::Verdict::elo1 ? "H1" : "H0";
  return {{"elo0", test.elo0},
          {"elo1", test.elo1},
          {"llr", test.ratio(pairs)},
          {"lower", -Sprt::bound},
          {"upper", Sprt::bound},
          {"accepted", verdict == Sprt::Verdict::open ? Json() : Json(accepted)}};
}

void show_sprt(Console& console, const Sprt& test, const PairCounts& pairs) {
  const std::array verdicts{
      std::string("no answer yet; play more --games"),
      fmt::format("H0 is accepted: the gain is nearer {:g} Elo than {:g}", test.elo0, test.elo1),
      fmt::format("H1 is accepted: the gain is nearer {:g} Elo than {:g}", test.elo1, test.elo0)};
  console.row(fmt::format("  {:<14}", "SPRT"),
              fmt::format("{} (LLR {:.2f}, bounds {:.2f} and {:.2f})",
                          verdicts[static_cast<std::size_t>(test.verdict(pairs))],
                          test.ratio(pairs), -Sprt::bound, Sprt::bound));
}

}  // namespace mancala::cli
