#include "runner/report.hpp"

#include <fmt/format.h>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {

Json to_json(const Pairing& pairing) {
  const Standings& table = pairing.standings;
  const Estimate score = table.score();
  const Estimate south = table.south_score();
  return {{"variant", pairing.variant},
          {"players", {pairing.first, pairing.second}},
          {"games", table.games},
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
          {"forfeits", table.forfeits}};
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
  console.say(support::printable(fmt::format(
                  "{}: {} against {}, {}", pairing.variant, pairing.first, pairing.second,
                  support::counted(static_cast<std::int64_t>(table.games), "game"))),
              Style::strong);
  line("Result",
       fmt::format("{} won, {} drawn, {} lost{}", table.wins, table.draws, table.losses(),
                   table.forfeits > 0 ? fmt::format("; {} by forfeit", table.forfeits) : ""));
  line("Score", percent(score));
  line("Elo", fmt::format("{:+.0f} (95%: {:+.0f} to {:+.0f})", elo_of(score.value),
                          elo_of(score.low), elo_of(score.high)));
  line("Mean margin", fmt::format("{:+.2f} seeds", table.mean_margin()));
  line("First player", fmt::format("South scores {}, {:+.2f} seeds", percent(table.south_score()),
                                   table.mean_south_margin()));
  line("Mean length", fmt::format("{:.1f} moves", table.mean_length()));
}

}  // namespace mancala::cli
