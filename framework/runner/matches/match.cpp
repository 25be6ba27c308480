#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/runner/match.hpp>

#include "matches/openings.hpp"
#include "players/choosing.hpp"
#include "resources/allowance.hpp"
#include "resources/awake.hpp"
#include "resources/budget.hpp"
#include "resources/parallel.hpp"

namespace mancala {
namespace {

/// An error that a `Forfeit` caused keeps that one's traceback.
Forfeit forfeit_for(const std::exception& error) {
  try {
    std::rethrow_if_nested(error);
  } catch (const Forfeit& cause) {
    return Forfeit(error.what(), cause.traceback());
  } catch (const std::exception& cause) {
    return Forfeit(error.what(), cause.what());
  }
  return Forfeit(error.what());
}

/// Stands in for a player who could not be made, so that the attempt is not waited for every game.
class Absent final : public Player {
 public:
  explicit Absent(Forfeit reason) : reason_(std::move(reason)) {}

  void new_game(std::uint64_t /*seed*/) override { throw Forfeit(reason_); }
  Choice choose(const Prompt& /*prompt*/) override { throw Forfeit(reason_); }

 private:
  Forfeit reason_;
};

std::unique_ptr<Player> player_for(const Schedule& schedule, const MakePlayer& make) {
  try {
    return make(schedule.variant);
  } catch (const Forfeit& forfeit) {
    return std::make_unique<Absent>(forfeit);
  } catch (const std::exception& error) {
    return schedule.on_error == OnError::forfeit ? std::make_unique<Absent>(forfeit_for(error))
                                                 : throw;
  }
}

/// One job's two players, and the game that they are playing. It reuses that game's memory.
class Table {
 public:
  Table(const Schedule& schedule, const MakePlayer& first, const MakePlayer& second,
        std::stop_token stop)
      : played{0, Game(schedule.variant)},
        schedule_(&schedule),
        players_{player_for(schedule, first), player_for(schedule, second)},
        stop_(std::move(stop)) {}

  /// From the opening that `played` holds. Returns false if it is stopped.
  bool play() {
    const Game& game = played.game;
    try {
      begin();
      while (!game.is_over() && game.moves().size() < schedule_->most_moves &&
             !stop_.stop_requested()) {
        make_move();
      }
      played.winner = game.winner().value_or(Winner::draw);
      if (!game.is_over()) {
        played.termination = fmt::format("the limit of {} moves", schedule_->most_moves);
      }
    } catch (const Forfeit& forfeit) {
      concede(forfeit);
    } catch (const std::exception& error) {
      if (schedule_->on_error == OnError::stop) {
        throw;
      }
      concede(forfeit_for(error));
    }
    played.names = {seated_.south->name(), seated_.north->name()};
    return game.is_over() || !stop_.stop_requested();
  }

  PlayedGame played;

 private:
  void begin() {
    played.opening_moves = played.game.moves().size();
    played.termination.clear();
    played.traceback.clear();
    played.decisions.clear();
    seated_[played.first_player()] = players_[0].get();
    seated_[other(played.first_player())] = players_[1].get();
    engine::Random seeds(~schedule_->seed, played.number);
    for (const Side side : sides) {
      chooser_ = side;
      seated_[side]->new_game(seeds.next());
      timed_[side] = !seated_[side]->answers_at_once();
    }
    clock_ = schedule_->clock ? std::optional(Clock(*schedule_->clock)) : std::nullopt;
    prompt_.emplace(Prompt{played.game, Side::south, clock_, stop_, schedule_->wants_all_values,
                           true, schedule_->move_time});
  }

  void concede(const Forfeit& forfeit) {
    played.winner = win_for(other(chooser_));
    played.termination = std::string("forfeit: ") + forfeit.what();
    played.traceback = forfeit.traceback();
  }

  Move ask(Side side) {
    Prompt& prompt = *prompt_;
    chooser_ = prompt.side = side;
    const std::size_t index = played.game.moves().size();
    if (!timed_[side]) {
      return played.decisions
          .emplace_back(PlayedGame::Decision{index, seated_[side]->choose(prompt)})
          .choice.move;
    }
    prompt.clock = clock_;
    seated_[side]->get_ready(prompt);
    const auto timed = [&](const auto& thinking) {
      return PlayedGame::Decision{index, seated_[side]->choose(prompt), thinking.elapsed()};
    };
    const auto& decision = played.decisions.emplace_back(
        prompt.time_left() ? timed(engine::AwakeStopwatch()) : timed(engine::Stopwatch()));
    const auto taken = std::chrono::round<Milliseconds>(decision.time);
    if ((prompt.move_time && taken > *prompt.move_time) ||
        (clock_ && !clock_->spend(side, taken))) {
      throw Forfeit("out of time");
    }
    if (clock_) {
      clock_->left[side] += clock_->control.increment;
    }
    return decision.choice.move;
  }

  void make_move() {
    Game& game = played.game;
    const bool together = game.position().turn() == Turn::both;
    try {
      const Move move = gather_move(game.position().turn(), [&](Side side) {
        const Move choice = ask(side);
        // `play` checks the rest, but could not say whose half was at fault.
        if (const auto fault = together || choice.turn() != turn_of(side) ? fault_in(choice, side)
                                                                          : std::nullopt) {
          throw InputError(*fault);
        }
        return choice.pick();
      });
      if (!stop_.stop_requested()) {
        game.play(move);
      }
    } catch (const InputError& fault) {
      throw Forfeit(std::string("an illegal move: ") + fault.what());
    }
  }

  [[nodiscard]] std::optional<std::string> fault_in(Move choice, Side side) const {
    return choice.turn() == turn_of(side) ? played.game.why_not(choice.pick())
                                          : fmt::format("it is not {}'s own", name_of(side));
  }

  const Schedule* schedule_;
  std::array<std::unique_ptr<Player>, 2> players_;
  std::stop_token stop_;
  BySide<Player*> seated_;
  BySide<bool> timed_;
  std::optional<Clock> clock_;
  std::optional<Prompt> prompt_;
  Side chooser_{};
};

void check_playable(const Schedule& schedule) {
  if (schedule.shard >= schedule.shards || schedule.jobs < 1) {
    throw InputError("a match needs a job, and a shard that is one of its shards");
  }
  if (schedule.start &&
      (schedule.start->variant() != schedule.variant || schedule.start->is_over())) {
    throw InputError("a match must start from an unfinished game of " + schedule.variant.name());
  }
  for (const Game& opening : schedule.openings) {
    if (opening.variant() != schedule.variant || opening.is_over()) {
      throw InputError("every opening must be an unfinished game of " + schedule.variant.name());
    }
  }
}

}  // namespace

std::uint64_t Schedule::games_in_shard() const {
  const std::uint64_t in_last_deal = games % (2 * shards);
  return games / (2 * shards) * 2 +
         std::min<std::uint64_t>(2, in_last_deal - std::min(in_last_deal, 2 * shard));
}

Outcome PlayedGame::outcome() const {
  return {number / 2,   first_player(),    winner,      south_margin_of(game), game.moves().size(),
          is_forfeit(), identity_of(game), is_cut_off()};
}

Standings run_match(const Schedule& schedule, const MakePlayer& first, const MakePlayer& second,
                    MatchOptions options) {
  check_playable(schedule);
  std::stop_source abandon;
  const std::stop_callback pass_on(options.stop, [&] { abandon.request_stop(); });
  const std::uint64_t count = schedule.games_in_shard();
  std::mutex mutex;  // Over the three that follow.
  Standings standings = std::move(options.earlier);
  runner::Openings openings(schedule);
  std::uint64_t next = 0;

  const auto work = [&] {
    Table table(schedule, first, second, abandon.get_token());
    PlayedGame& played = table.played;
    for (std::unique_lock lock(mutex); next < count && !abandon.stop_requested();) {
      played.number = (next / 2 * schedule.shards + schedule.shard) * 2 + next % 2;
      ++next;
      if (options.is_played && options.is_played(played.number)) {
        continue;
      }
      openings.set_up(played.number / 2, played.game);
      lock.unlock();
      const bool finished = table.play();
      lock.lock();
      if (finished) {
        standings.add(played.outcome());
        if (options.on_game) {
          options.on_game(played, standings);
        }
      }
    }
  };
  // A player who can lose on time must not wait for a processor.
  const int jobs = schedule.clock || schedule.move_time
                       ? std::min(schedule.jobs, engine::usable_cores())
                       : schedule.jobs;
  engine::in_parallel(static_cast<int>(std::min(static_cast<std::uint64_t>(jobs), count)),
                      [&](int /*thread*/) {
                        try {
                          work();
                        } catch (...) {
                          abandon.request_stop();
                          throw;
                        }
                      });
  return standings;
}

}  // namespace mancala
