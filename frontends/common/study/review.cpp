#include "study/review.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/game/naming.hpp>

#include "match/narration.hpp"
#include "text/text.hpp"

namespace mancala::app {
namespace {

constexpr std::size_t longest_line_told = 4;
constexpr std::size_t review_memory = std::size_t{64} << 20U;
/// So that one blunder in a lost game does not swamp the mean.
constexpr double most_cost_counted = 20;

}  // namespace

Review review_game(const Game& game, const Folders& folders, const Limits& limits,
                   const Watch& watch) {
  Equipment equipment = folders.equipment(game.variant());
  equipment.memory = review_memory;
  return Engine(game.variant(), equipment).review(game, limits, watch);
}

std::string sign_of(const Remark& remark, const Variant& variant) {
  if (!remark.is_mistake) {
    return {};
  }
  const double grade = remark.cost / least_mistake(variant.traits());
  if (grade >= 4) {
    return "??";
  }
  return grade >= 2 ? "?" : "?!";
}

void annotate(Record& record, const Review& review) {
  Game game(record.variant, record.start);
  for (std::size_t index = 0; index < review.remarks.size(); game.play(record.moves[index++])) {
    if (!review.remarks[index].is_mistake) {
      continue;
    }
    std::string& comment = record.comments[index + 1];
    if (const std::string note = tell_remark(game, review);
        comment.find(note) == std::string::npos) {
      comment += (comment.empty() ? "" : " ") + note;
    }
    std::vector<std::string>& signs = record.signs[index + 1];
    if (std::ranges::none_of(signs, judges_move, symbol_of)) {
      signs.insert(signs.begin(), sign_of(review.remarks[index], record.variant));
    }
  }
}

std::string tell_remark(const Game& game, const Review& review) {
  const std::size_t index = game.moves().size();
  const Remark& remark = review.remarks[index];
  Game there(game.variant(), game.position());
  const std::string best = written(there, remark.best);
  const std::string cost = fmt::format("{}{:.{}f} seeds", remark.proved ? "" : "about ",
                                       remark.cost, remark.proved ? 0 : 1);
  if (!remark.is_mistake) {
    if (remark.loss == Remark::Loss::a_sure_win) {
      return fmt::format("Good, but {} wins for certain.", best);
    }
    return remark.cost < 0.05 ? "The best move."
                              : fmt::format("Good, but {} was better by {}.", best, cost);
  }
  const std::array<std::string, 3> losses{"costs " + cost, "misses a sure win", "loses the game"};
  there.play(remark.played);
  const std::string line = fmt::format(
      "{}",
      fmt::join(written(there, std::span(remark.punishment)
                                   .first(std::min(remark.punishment.size(), longest_line_told))),
                ", then "));
  return fmt::format("{} that {}. Better was {}{}.",
                     review.turning_point == index ? "The turning point: a mistake" : "A mistake",
                     losses[static_cast<std::size_t>(remark.loss)], best,
                     line.empty() ? "" : ". The answer to this move is " + line);
}

std::string tell_summary(const Review& review, Side side) {
  int moves = 0;
  int mistakes = 0;
  double lost = 0;
  for (const Remark& remark : review.remarks) {
    if (remark.side == side) {
      ++moves;
      mistakes += remark.is_mistake ? 1 : 0;
      lost += std::min(remark.cost, most_cost_counted);
    }
  }
  return fmt::format("{}, {:.1f} seeds lost per move", support::counted(mistakes, "mistake"),
                     lost / std::max(1, moves));
}

}  // namespace mancala::app
