#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <mancala/runner/ranking.hpp>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {
namespace {

class RankingSheet {
 public:
  explicit RankingSheet(const Ranking& ranking) : rows_(ranking.rows()) {
    for (const Row& row : rows_) {
      // Two that call themselves the same are told apart by how they were entered.
      const std::string& name = row.entrant.shown();
      const bool is_shared =
          std::ranges::count(rows_, name, [](const Row& each) { return each.entrant.shown(); }) > 1;
      labels_.push_back(
          support::printable(is_shared ? fmt::format("{} [{}]", name, row.entrant.player) : name));
      width_ = std::max(width_, support::columns_of(labels_.back()));
    }
  }

  [[nodiscard]] std::string ratings() const {
    const bool has_times =
        std::ranges::any_of(rows_, [](const Row& row) { return row.pace.moves > 0; });
    const bool has_forfeits =
        std::ranges::any_of(rows_, [](const Row& row) { return row.forfeits.games > 0; });
    std::string text =
        start("", "Player") + fmt::format("{:>6} {:>15} {:>6} {:>7}{}{}\n", "Elo", "95% interval",
                                          "Games", "Score", has_forfeits ? "  Forfeits" : "",
                                          has_times ? "  ms a move" : "");
    for (std::size_t index = 0; const Row& row : rows_) {
      text += start(index++) +
              fmt::format("{:>+6.0f} {:>15} {:>6} {:>7}", row.elo.value,
                          fmt::format("{:+.0f} to {:+.0f}", row.elo.low, row.elo.high), row.games,
                          row.games > 0 ? fmt::format("{:.1f}%", 100 * row.score()) : "-");
      text += has_forfeits ? fmt::format("{:>10}", row.forfeits.games) : "";
      text += row.pace.moves > 0 ? fmt::format("{:>11.2f}\n", row.pace.mean_milliseconds()) : "\n";
    }
    return text;
  }

  [[nodiscard]] std::string cross_table() const {
    constexpr std::size_t most_columns = 12;
    if (rows_.size() > most_columns) {
      return {};
    }
    std::string text = '\n' + start("", "Score");
    for (std::size_t rank = 1; rank <= rows_.size(); ++rank) {
      text += fmt::format("{:>5}", rank);
    }
    for (std::size_t index = 0; const Row& row : rows_) {
      text += '\n' + start(index++);
      for (const Row& column : rows_) {
        const auto score = row.score_against(column);
        text += score ? fmt::format("{:>4.0f}%", 100 * *score) : "    -";
      }
    }
    return text + '\n';
  }

  [[nodiscard]] std::string forfeits() const {
    std::string text;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const auto heading = [&](std::uint64_t games) {
        return fmt::format("\n{} forfeited {}", labels_[index],
                           support::counted(static_cast<std::int64_t>(games), "game"));
      };
      std::uint64_t untold = rows_[index].forfeits.games;
      for (const auto& [reason, traceback, games] : rows_[index].forfeits.causes) {
        untold -= games;
        text += fmt::format("{}: {}\n{}", heading(games), support::printable(reason),
                            indented(traceback));
      }
      text += untold > 0 ? heading(untold) + " for other reasons\n" : "";
    }
    return text;
  }

 private:
  using Row = Ranking::Row;

  static std::string indented(std::string_view lines) {
    std::string text;
    while (!lines.empty()) {
      const std::string_view line = lines.substr(0, lines.find('\n'));
      text += line.empty() ? "" : "    " + support::printable(line) + '\n';
      lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
    return text;
  }

  [[nodiscard]] std::string start(const std::string& rank, const std::string& name) const {
    return fmt::format("{:>3}  {}{:{}}", rank, name, "", width_ + 1 - support::columns_of(name));
  }
  [[nodiscard]] std::string start(std::size_t index) const {
    return start(std::to_string(index + 1), labels_[index]);
  }

  std::span<const Row> rows_;
  std::vector<std::string> labels_;
  std::size_t width_ = 6;
};

}  // namespace

std::string to_string(const Ranking& ranking) {
  const RankingSheet sheet(ranking);
  return sheet.ratings() + sheet.cross_table() + sheet.forfeits();
}

}  // namespace mancala
