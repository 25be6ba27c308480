#include "runner/survey_report.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/game/naming.hpp>

#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr std::size_t label_width = 30;
constexpr std::size_t column_width = 16;
constexpr std::size_t most_across = 3;

std::string percent(std::size_t part, std::size_t whole) {
  const double share =
      100.0 * static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
  return fmt::format("{:.{}f}%", share, part > 0 && share < 1 ? 2 : 0);
}

std::string tell_first_turn(const Survey& survey) {
  const FirstTurn& turn = survey.first_turn;
  if (turn.moves.empty()) {
    return survey.variant.traits().opens_together ? "both start at once" : "South has no move";
  }
  return fmt::format("{}, which gains {}{}",
                     fmt::join(written(Game(survey.variant), turn.moves), " "),
                     support::counted(turn.gain, "seed"), turn.wins ? " and wins the game" : "");
}

std::string tell_proof(const Survey& survey) {
  static constexpr std::array results{"South wins", "North wins", "a draw"};
  return survey.proved ? results.at(static_cast<std::size_t>(*survey.proved)) : "-";
}

/// A table with a column for each survey.
class Sheet {
 public:
  Sheet(Console& console, std::span<const Survey> surveys)
      : console_(&console), surveys_(surveys) {}

  void show() const {
    row("", [this](const Survey& each) { return name_of(each); });
    show_results();
    show_endings();
    show_rules();
    console_->say("The best first turn that was found", Style::mark);
    for (const Survey& survey : surveys_) {
      console_->row(
          fmt::format(
              "  {}{}: ", name_of(survey) == survey.variant.name() ? "" : name_of(survey) + ' ',
              survey.variant.name()),
          tell_first_turn(survey));
    }
  }

 private:
  /// One that is too long for its column has a number, which the last lines explain.
  [[nodiscard]] std::string name_of(const Survey& survey) const {
    return survey.variant.name().size() < column_width
               ? survey.variant.name()
               : fmt::format("({})", &survey - surveys_.data() + 1);
  }

  void row(const std::string& label, const std::function<std::string(const Survey&)>& cell) const {
    std::string text = hanging("  ", label, label_width);
    text.pop_back();
    text.resize(text.rfind('\n') + 1 + label_width, ' ');
    for (const Survey& survey : surveys_) {
      text += fmt::format("{:>{}}", cell(survey), column_width);
    }
    console_->write(text + '\n');
  }

  void show_results() const {
    row("South's score in self-play",
        [](const Survey& each) { return fmt::format("{:.0f}%", 100 * each.south_score().value); });
    row("with 95% confidence", [](const Survey& each) {
      const Estimate score = each.south_score();
      return fmt::format("{:.0f}% to {:.0f}%", 100 * score.low, 100 * score.high);
    });
    row("Draws", [](const Survey& each) {
      return percent(each.standings.draws - each.standings.cut_off, each.standings.games);
    });
    row("Won in the first turn",
        [](const Survey& each) { return each.first_turn.wins ? "yes" : "no"; });
    row("Proved, for perfect play", tell_proof);
    row("Usual length, in moves",
        [](const Survey& each) { return std::to_string(each.median_length()); });
    row("Longest", [](const Survey& each) { return std::to_string(each.lengths.back()); });
    row("Usual length at random",
        [](const Survey& each) { return std::to_string(each.length_at_random); });
    row("Games, and different ones", [](const Survey& each) {
      return fmt::format("{}, {}", each.standings.games, each.standings.distinct_games);
    });
    row("Positions searched a move",
        [](const Survey& each) { return std::to_string(each.nodes_a_move); });
  }

  void show_endings() const {
    console_->say("How games end", Style::mark);
    std::set<std::string> reasons;
    for (const Survey& survey : surveys_) {
      for (const auto& [why, games] : survey.endings) {
        reasons.insert(why);
      }
    }
    for (const std::string& why : reasons) {
      row(why, [&](const Survey& each) {
        return each.endings.contains(why) ? percent(each.endings.at(why), each.standings.games)
                                          : "-";
      });
    }
    if (std::ranges::any_of(surveys_,
                            [](const Survey& each) { return each.standings.cut_off > 0; })) {
      row(fmt::format("cut off at {} moves", usual_most_moves),
          [](const Survey& each) { return percent(each.standings.cut_off, each.standings.games); });
    }
  }

  void show_rules() const {
    console_->say("The games, and the moves, in which each rule matters", Style::mark);
    std::set<std::string> shown;
    for (const Survey& survey : surveys_) {
      for (const Survey::Rule& rule : survey.rules) {
        if (shown.insert(rule.policy).second) {
          row(rule.policy, [&](const Survey& each) {
            const auto own = std::ranges::find(each.rules, rule.policy, &Survey::Rule::policy);
            return own == each.rules.end() ? "-"
                                           : percent(own->games, each.standings.games) + ", " +
                                                 percent(own->moves, each.moves());
          });
        }
      }
    }
  }

  Console* console_;
  std::span<const Survey> surveys_;
};

}  // namespace

Json to_json(const Survey& survey) {
  const Standings& table = survey.standings;
  const Estimate score = survey.south_score();
  Json rules = Json::array();
  for (const auto& [policy, games, moves] : survey.rules) {
    rules.push_back({{"policy", policy}, {"games", games}, {"moves", moves}});
  }
  return {{"variant", survey.variant.name()},
          {"games", table.games},
          {"distinct_games", table.distinct_games},
          {"south_score", score.value},
          {"south_score_low", score.low},
          {"south_score_high", score.high},
          {"draws", table.draws - table.cut_off},
          {"cut_off", table.cut_off},
          {"median_moves", survey.median_length()},
          {"longest_moves", survey.lengths.back()},
          {"median_moves_at_random", survey.length_at_random},
          {"moves", survey.moves()},
          {"won_in_first_turn", survey.first_turn.wins},
          {"first_turn", to_json(survey.first_turn.moves)},
          {"first_turn_gain", survey.first_turn.gain},
          {"proved", to_json(survey.proved)},
          {"nodes_a_move", survey.nodes_a_move},
          {"endings", survey.endings},
          {"rules", rules}};
}

void show_surveys(Console& console, const std::vector<Survey>& surveys) {
  for (std::span rest(surveys); !rest.empty();
       rest = rest.subspan(std::min(most_across, rest.size()))) {
    console.say();
    Sheet(console, rest.first(std::min(most_across, rest.size()))).show();
  }
}

}  // namespace mancala::cli
