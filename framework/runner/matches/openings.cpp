#include "matches/openings.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "players/choosing.hpp"

namespace mancala {
namespace {

constexpr int most_lengthening = 32;
constexpr int most_draws_for_an_opening = 64;

void rewind(Game& game) {
  while (game.undo()) {
  }
}

/// It stops short of any move that would end the game, and then returns false.
bool play_opening(Game& game, int moves, engine::Random& random) {
  rewind(game);
  for (int move = 0; move < moves && !game.is_over(); ++move) {
    game.play(
        runner::gather(game, [&](Side side) { return Move(random.pick(game.choices(side))); }));
  }
  return !game.is_over() || !game.undo();
}

std::uint64_t position_hash(const Game& game) {
  return detail::Access::lanes(game.position().board()).hash() | 1U;
}

}  // namespace

int Schedule::opening_length() const {
  // Among 2p equally likely openings, 8 sqrt(p) draws give some 16 repeats.
  constexpr int most_repeats = 16;
  const auto draws = static_cast<int>(8 * std::sqrt(std::min(static_cast<double>(games) / 2, 1e7)));
  Game game(variant);
  int length = opening_moves;
  for (; length > 0 && length < opening_moves + most_lengthening; ++length) {
    engine::Random random(seed);
    detail::HashSet seen;
    int repeats = 0;
    int cut_short = 0;
    for (int draw = 0; draw < draws; ++draw) {
      cut_short += play_opening(game, length, random) ? 0 : 1;
      repeats += seen.insert(position_hash(game)) ? 0 : 1;
    }
    // In a tiny game, longer openings would leave nothing to play.
    if (repeats <= most_repeats || 8 * cut_short > draws) {
      break;
    }
  }
  return length;
}

runner::Openings::Openings(const Schedule& schedule)
    : schedule_(&schedule),
      length_(schedule.openings.empty() ? schedule.opening_length() : 0),
      drawn_(schedule.variant) {}

void runner::Openings::set_up(std::uint64_t pair, Game& game) {
  if (!schedule_->openings.empty()) {
    game = schedule_->openings[pair % schedule_->openings.size()];
    return;
  }
  for (; length_ > 0 && count_ <= pair; ++count_) {
    engine::Random random(schedule_->seed, count_);
    for (int draw = 0; draw < most_draws_for_an_opening; ++draw) {
      play_opening(drawn_, length_, random);
      if (seen_.insert(position_hash(drawn_))) {
        break;
      }
    }
  }
  if (game.start() != drawn_.start()) {
    game = drawn_;
  }
  rewind(game);
  for (const Move move : drawn_.moves()) {
    game.play(move);
  }
}

}  // namespace mancala
