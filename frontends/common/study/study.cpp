#include "study/study.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include <fmt/format.h>

#include <mancala/game/naming.hpp>

namespace mancala::app {
namespace {

constexpr float most_unkept_seconds = 1;
/// A second try that is within this many seeds of the best is as good.
constexpr double near_enough = 1;

}  // namespace

Study::Study(Profile& profile, Replay replay)
    : folders_(profile.folders()),
      replay_(std::move(replay)),
      notebook_(profile),
      live_(profile.folders()) {
  arrive();
}

void Study::change(const std::function<void(Replay&)>& how) {
  how(replay_);
  arrive();
}

void Study::arrive() {
  pending_ = {};
  trying_ = missed_ = false;
  verdict_.clear();
  const Record& record = replay_.record();
  if (reviewed_ && (reviewed_->start() != record.start || reviewed_->variant() != record.variant ||
                    !std::ranges::equal(reviewed_->moves(), record.moves))) {
    reviewing_ = {};
    reviewed_.reset();
    review_.reset();
  }
  live_.start(game());
}

std::optional<Side> Study::chooser() const {
  if (game().is_over()) {
    return std::nullopt;
  }
  return pending_.held() ? Side::north : game().position().board().mover();
}

bool Study::choose(Pick choice) {
  const auto move = pending_.add(choice, game().position().turn());
  if (move) {
    play(*move);
  }
  return move.has_value();
}

void Study::play(Move move) {
  const auto [right, verdict] = trying_ ? judge(move) : std::pair(true, std::string());
  change([&](Replay& replay) { replay.play(move); });
  verdict_ = verdict;
  missed_ = !right;
}

std::pair<bool, std::string> Study::judge(Move tried) const {
  const Remark& mistake = *mistake_here();
  const Move own = tried.pick(mistake.side);
  if (own == mistake.best) {
    return {true, "Yes: that is the better move."};
  }
  if (own == mistake.played.pick(mistake.side)) {
    return {false, "That is the move that was played."};
  }
  const Analysis analysis =
      live_.latest().lines.empty() ? analyse(game(), usual_review_limits) : live_.latest();
  const double cost = analysis.best(mistake.side).value.seeds -
                      std::ranges::find(analysis.lines, own, &Line::move)->value.seeds;
  if (cost < near_enough) {
    return {true, fmt::format("Yes: that is as good as {}.", written(game(), mistake.best))};
  }
  return {false, fmt::format("Not yet: that costs about {:.1f} seeds.", cost)};
}

bool Study::update(float seconds) {
  unkept_seconds_ = notebook_.is_behind(replay_) ? unkept_seconds_ + seconds : 0;
  if (unkept_seconds_ >= most_unkept_seconds) {
    notebook_.keep(replay_);
  }
  const bool found = live_.poll();
  return update_review() || found;
}

bool Study::update_review() {
  if (wants_review_ && !reviewed_) {
    reviewed_ = replay_.record().game();
    percent_ = 0;
    reviewing_ = Task<Review>([this, game = *reviewed_](const std::stop_token& stop) {
      return review_game(game, folders_, usual_review_limits,
                         {stop, [this](double done) { percent_ = static_cast<int>(100 * done); }});
    });
    return true;
  }
  if (reviewing_.is_ready()) {
    review_ = reviewing_.take();
    // Whoever has not begun to look for themselves is taken to the point.
    if (replay_.node() == MoveTree::root && review_->turning_point) {
      change([this](Replay& replay) { replay.go_to(*review_->turning_point); });
    }
    return true;
  }
  const int percent = percent_;
  return std::exchange(percent_told_, percent) != percent;
}

MoveValues Study::values() const {
  return trying_ || !chooser() ? MoveValues()
                               : values_in(live_.latest(), *chooser(), game().variant());
}

const Line* Study::best_line() const {
  return trying_ || live_.latest().lines.empty() ? nullptr : live_.latest().lines.data();
}

std::size_t Study::place_in_game() const {
  const auto path = replay_.tree().path_to(replay_.node());
  const auto leaves = std::ranges::find_if(path, [&tree = replay_.tree()](MoveTree::Id id) {
    return tree[tree[id].parent].children.front() != id;
  });
  return static_cast<std::size_t>(leaves - path.begin());
}

const Remark* Study::mistake_here() const {
  const std::size_t index = game().moves().size();
  const bool found = review_ && replay_.is_in_main_line() && index < review_->remarks.size() &&
                     review_->remarks[index].is_mistake;
  return found ? &review_->remarks[index] : nullptr;
}

bool Study::go_to_next_mistake() {
  const std::size_t count = review_ ? review_->remarks.size() : 0;
  for (std::size_t ahead = 1; ahead <= count; ++ahead) {
    if (const std::size_t index = (place_in_game() + ahead) % count;
        review_->remarks[index].is_mistake) {
      change([&](Replay& replay) { replay.go_to(index); });
      return true;
    }
  }
  return false;
}

void Study::try_again() {
  if (missed_) {
    change([](Replay& replay) { replay.step(-1); });
  }
  trying_ = mistake_here() != nullptr;
}

Review Study::refined_review() const {
  Review review = review_.value_or(Review());
  Remark& remark = review.remarks[game().moves().size()];
  const std::vector<Line>& lines = live_.latest().lines;
  const auto played = std::ranges::find(lines, remark.played, &Line::move);
  const auto best = std::ranges::find(lines, remark.best, &Line::move);
  if (played != lines.end() && best != lines.end() &&
      best->value.seeds >= played->value.seeds + near_enough) {
    remark.cost = best->value.seeds - played->value.seeds;
    remark.proved = best->value.proved && played->value.proved;
  }
  return review;
}

std::string Study::tell() const {
  if (!verdict_.empty()) {
    return verdict_;
  }
  if (pending_.held()) {
    return "Both choose at once: now pick North's pit.";
  }
  if (const Remark* mistake = mistake_here()) {
    const std::string played =
        replay_.tree()[replay_.tree()[replay_.node()].children.front()].listed.label();
    return trying_
               ? fmt::format("Find a better move than {} for {}.", played, name_of(mistake->side))
               : fmt::format("{} was played here. {}", played,
                             tell_remark(game(), refined_review()));
  }
  if (reviewing_.is_pending()) {
    return fmt::format("Reviewing the game: {}%", percent_told_);
  }
  if (const auto ending = replay_.ending()) {
    return ending->reason + ' ' + ending->result;
  }
  const std::string told = replay_.tell();
  return told.empty() ? "Step with the arrow keys, or play any move to try a line." : told;
}

}  // namespace mancala::app
