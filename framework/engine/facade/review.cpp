#include "facade/review.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "evaluation/standing.hpp"

namespace mancala {

std::vector<double> Review::chart() const {
  std::vector<double> values{first_south_value};
  values.reserve(remarks.size() + 1);
  for (const Remark& remark : remarks) {
    values.push_back(remark.south_value);
  }
  return values;
}

namespace engine {
namespace {

double for_south(Side side, double value) {
  return side == Side::south ? value : -value;
}

/// 1 for a sure win, -1 for a sure loss, and otherwise 0.
int sureness(const Value& value) {
  const int sign = value.seeds > 0 ? 1 : -1;
  return value.forced ? sign : 0;
}

auto rank_of(const Line& line) {
  return std::pair(sureness(line.value), line.value.seeds);
}

}  // namespace

Remark remark_on(Move played, Side side, const Analysis& analysis, const Traits& traits) {
  const Line& chosen = *std::ranges::find(analysis.lines, Move(played.pick(side)), &Line::move);
  const Line* best = &chosen;
  for (const Line& line : analysis.lines) {
    best = line.move.turn() == turn_of(side) && rank_of(line) > rank_of(*best) ? &line : best;
  }
  Remark remark{side,
                played,
                best->move,
                std::max(0.0, best->value.seeds - chosen.value.seeds),
                for_south(side, chosen.value.seeds),
                best->value.proved && chosen.value.proved};
  if (sureness(chosen.value) < 0 && best->value.seeds >= 0) {
    remark.loss = Remark::Loss::the_game;
  } else if (sureness(best->value) > 0 && sureness(chosen.value) <= 0) {
    remark.loss = Remark::Loss::a_sure_win;
  }
  // Two sure results whose margins are open cannot be told apart.
  const bool comparable = remark.proved || sureness(chosen.value) == 0 ||
                          sureness(chosen.value) != sureness(best->value);
  remark.is_mistake = (comparable && remark.cost >= least_mistake(traits)) ||
                      (remark.loss != Remark::Loss::seeds && chosen.value.seeds <= 0);
  remark.best_line = best->moves;
  if (played.turn() != Turn::both) {
    remark.punishment.assign(chosen.moves.begin() + 1, chosen.moves.end());
  }
  return remark;
}

std::optional<std::size_t> find_turning_point(const Review& review) {
  const auto& remarks = review.remarks;
  const std::vector<double> values = review.chart();
  const Side loser = values.back() > 0 ? Side::north : Side::south;
  std::optional<std::size_t> found;
  double best_later = -max_seeds;
  for (std::size_t index = remarks.size(); index-- > 0;) {
    const double after = for_south(loser, values[index + 1]);
    best_later = std::max(best_later, after);
    // A mistake is made good once half of its cost has come back.
    if (remarks[index].is_mistake && remarks[index].side == loser &&
        best_later < std::min(0.0, after + remarks[index].cost / 2)) {
      found = index;
    }
  }
  const auto sign = [](double value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
  };
  for (std::size_t index = remarks.size(); !found && index-- > 0;) {
    const double after = values[index + 1];
    const double before = after + for_south(remarks[index].side, remarks[index].cost);
    if (remarks[index].is_mistake && sign(after) == sign(values.back()) &&
        sign(before) != sign(after)) {
      found = index;
    }
  }
  const auto worst = std::ranges::max_element(remarks, {}, [&](const Remark& each) {
    return std::tuple(each.is_mistake, each.side == loser, each.cost);
  });
  return found || worst == remarks.end() || !worst->is_mistake
             ? found
             : std::optional(static_cast<std::size_t>(worst - remarks.begin()));
}

Review review_with(Engine& engine, const Game& game, const Limits& limits, const Watch& watch) {
  Review review{static_cast<double>(south_value_of(game))};
  // From the end backwards, so that each search inherits what the later ones found.
  for (Game rest = game; rest.undo();) {
    const Move played = rest.undone().front();
    const Analysis analysis = engine.analyse(rest, limits, {.stop = watch.stop});
    if (watch.stop.stop_requested()) {
      return {};
    }
    const Side first = rest.position().board().mover();
    Remark remark = remark_on(played, first, analysis, game.variant().traits());
    if (played.turn() == Turn::both) {
      const Remark north = remark_on(played, Side::north, analysis, game.variant().traits());
      remark = north.cost > remark.cost ? north : remark;
      remark.south_value = review.first_south_value;
    }
    review.remarks.push_back(std::move(remark));
    review.first_south_value = for_south(first, analysis.best(first).value.seeds);
    if (watch.on_progress) {
      watch.on_progress(static_cast<double>(review.remarks.size()) /
                        static_cast<double>(game.moves().size()));
    }
  }
  std::ranges::reverse(review.remarks);
  review.turning_point = find_turning_point(review);
  return review;
}

}  // namespace engine

}  // namespace mancala
