#include "study/review.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "players/hard.hpp"

namespace mancala::app {
namespace {

constexpr double least_mistake = 2;  // One seed given to the opponent.
/// Seeds that can be won back change hands far more freely.
constexpr double least_mistake_in_seeds_owned = 8;
constexpr std::size_t longest_line_told = 8;

double for_south(Side side, double value) {
  return side == Side::south ? value : -value;
}

Remark remark_on(Move played, Side side, const engine::Analysis& analysis, const Traits& traits) {
  const engine::Line& best = analysis.best(side);
  const engine::Line& chosen =
      *std::ranges::find(analysis.lines, played.part_of(side), &engine::Line::move);
  const double cost = std::max(0.0, best.score.seeds() - chosen.score.seeds());
  const bool throws_away = best.score.proved && chosen.score.proved &&
                           leader(best.score.value, 0) != leader(chosen.score.value, 0);
  Remark remark{
      side,
      played,
      best.move,
      cost,
      for_south(side, chosen.score.seeds()),
      best.score.proved && chosen.score.proved,
      cost >= (traits.scores_seeds_owned() ? least_mistake_in_seeds_owned : least_mistake) ||
          throws_away};
  remark.best_line = best.moves;
  if (traits.names_winner && remark.is_mistake &&
      (best.score.is_decided() || chosen.score.is_decided())) {
    remark.decides = chosen.score.is_decided() ? "loses the game" : "misses a win";
  }
  if (played.turn() != Turn::both) {
    remark.punishment.assign(chosen.moves.begin() + 1, chosen.moves.end());
  }
  return remark;
}

std::optional<std::size_t> find_turning_point(const Review& review) {
  const auto& remarks = review.remarks;
  const std::vector<double> values = review.chart();
  const double sign = values.back() > 0 ? 1 : -1;
  for (std::size_t after = remarks.size(); after > 0 && sign * values[after] > 0; --after) {
    const Remark& remark = remarks[after - 1];
    if (sign * values[after - 1] <= 0 && remark.is_mistake && for_south(remark.side, sign) < 0) {
      return after - 1;
    }
  }
  const auto worst = std::ranges::max_element(remarks, {}, [&](const Remark& each) {
    return std::pair(each.is_mistake && for_south(each.side, sign) < 0, each.cost);
  });
  if (worst == remarks.end() || !worst->is_mistake) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(worst - remarks.begin());
}

}  // namespace

std::vector<double> Review::chart() const {
  std::vector<double> values{first_south_value};
  for (const Remark& remark : remarks) {
    values.push_back(remark.south_value);
  }
  return values;
}

std::string Review::tell(std::size_t move) const {
  const Remark& remark = remarks[move];
  const std::string cost = fmt::format("{}{:.{}f} seeds", remark.proved ? "" : "about ",
                                       remark.cost, remark.proved ? 0 : 1);
  if (!remark.is_mistake) {
    return remark.cost < 0.05
               ? "The best move."
               : fmt::format("Sound; {} was better by {}.", to_string(remark.best), cost);
  }
  const auto line =
      std::span(remark.punishment).first(std::min(remark.punishment.size(), longest_line_told));
  return fmt::format(
      "{} that {}. Better was {}{}.",
      turning_point == move ? "The turning point: a mistake" : "A mistake",
      remark.decides.empty() ? "costs " + cost : std::string(remark.decides),
      to_string(remark.best),
      line.empty() ? "" : "; the move played is punished by " + to_string(line, " "));
}

Review review_game(const Game& game, const Folders& folders, const engine::Limits& limits,
                   const std::stop_token& stop, const std::function<void(double)>& on_progress) {
  Hard engine({.kind = Player::Kind::hard, .limits = limits}, game.variant(), folders,
              {.table_bytes = 64 * engine::megabyte});
  Review review;
  review.first_south_value = engine::south_value_of(game);
  // From the end backwards, so that each search inherits what the later ones found.
  for (Game rest = game; !stop.stop_requested() && rest.undo();) {
    const Move played = rest.undone().front();
    const auto analysis = engine.analyse(rest, {.limits = limits, .all_moves = true, .stop = stop});
    const Side first = rest.position().board().mover();
    Remark remark = remark_on(played, first, analysis, game.variant().traits());
    if (played.turn() == Turn::both) {
      const Remark north = remark_on(played, Side::north, analysis, game.variant().traits());
      remark = north.cost > remark.cost ? north : remark;
      remark.south_value = review.first_south_value;
    }
    review.remarks.push_back(std::move(remark));
    review.first_south_value = for_south(first, analysis.best(first).score.seeds());
    on_progress(static_cast<double>(review.remarks.size()) /
                static_cast<double>(game.moves().size()));
  }
  std::ranges::reverse(review.remarks);
  review.turning_point = find_turning_point(review);
  return review;
}

std::string tell_score(engine::Score score, const Variant& variant) {
  if (variant.traits().names_winner && score.is_decided()) {
    return score.value > 0 ? "wins" : "loses";
  }
  return tell_value(score.seeds(), score.proved);
}

std::string tell_value(double seeds, bool proved) {
  const double tenths = std::round(seeds * 10);
  if (tenths == 0) {
    return proved ? "0" : "0.0";
  }
  return fmt::format("{:+.{}f}", seeds, proved && std::round(seeds) == seeds ? 0 : 1);
}

}  // namespace mancala::app
