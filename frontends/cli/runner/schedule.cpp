#include "runner/schedule.hpp"

#include <atomic>
#include <mutex>

#include <fmt/format.h>

#include "players/computer.hpp"
#include "resources/parallel.hpp"
#include "resources/random.hpp"

namespace mancala::cli {
namespace {

using Computers = std::array<std::unique_ptr<app::Computer>, 2>;

/// The move made of each chooser's choice.
Move gather(const Game& game, const auto& choose) {
  const Position position = game.position();
  const Side mover = position.board().mover();
  const Move first = choose(mover);
  return position.turn() == Turn::both
             ? Move::together(first.pit(mover), choose(Side::north).pit(Side::north))
             : first;
}

/// It stops short of any move that would end the game.
void play_opening(Game& game, int moves, engine::Random& random) {
  for (int move = 0; move < moves && !game.is_over(); ++move) {
    game.play(gather(game, [&](Side side) { return Move(random.pick(game.choices(side))); }));
  }
  if (game.is_over()) {
    game.undo();
  }
}

/// Reuses the memory of the game before it.
void play_game(const Schedule& schedule, Computers& computers, const std::stop_token& stop,
               PlayedGame& played) {
  Game& game = played.game;
  while (game.undo()) {
  }
  played.declared.reset();
  engine::Random random(schedule.seed, played.number / 2);
  play_opening(game, schedule.opening_moves, random);
  played.opening_moves = game.moves().size();
  played.values.assign(played.opening_moves, std::nullopt);
  engine::Random seeds(random.next(), played.number);
  for (const auto& computer : computers) {
    computer->new_game(seeds.next());
  }
  Side chooser{};
  try {
    while (!game.is_over()) {
      if (game.moves().size() >= schedule.most_moves) {
        played.declared = {Winner::draw, fmt::format("the limit of {} moves", schedule.most_moves)};
        return;
      }
      const Move move = gather(game, [&](Side side) {
        chooser = side;
        const app::Choice choice =
            computers[side == played.first_player() ? 0 : 1]->choose(game, side, stop);
        if (played.values.size() == game.moves().size()) {
          played.values.push_back(choice.value);
        }
        return choice.move;
      });
      if (stop.stop_requested()) {
        return;
      }
      game.play(move);
    }
  } catch (const app::Forfeit& forfeit) {
    played.declared = {win_for(other(chooser)), std::string("forfeit: ") + forfeit.what()};
  }
}

}  // namespace

std::string name_in_results(const app::Player& player) {
  return player.spec() +
         (player.kind == app::Player::Kind::uci ? " (" + player.effort() + ")" : "");
}

std::uint64_t Schedule::games_in_shard() const {
  const std::uint64_t in_last_deal = games % (2 * shards);
  return games / (2 * shards) * 2 +
         std::min<std::uint64_t>(2, in_last_deal - std::min(in_last_deal, 2 * shard));
}

Outcome PlayedGame::outcome() const {
  return {number / 2,
          first_player(),
          declared ? declared->winner : game.winner().value_or(Winner::draw),
          south_margin_of(game),
          game.moves().size(),
          is_forfeit()};
}

Seating seating(const Schedule& schedule, const app::Folders& folders) {
  return [=](std::size_t player) {
    return app::make_computer(schedule.players[player], schedule.variant, folders);
  };
}

void run_schedule(const Schedule& schedule, const Seating& seat, int jobs,
                  const std::stop_token& stop,
                  const std::function<void(const PlayedGame&)>& on_game) {
  std::stop_source abandon;
  const std::stop_callback pass_on(stop, [&] { abandon.request_stop(); });
  const std::uint64_t count = schedule.games_in_shard();
  std::atomic<std::uint64_t> next = 0;
  std::mutex reporting;
  const auto work = [&, token = abandon.get_token()] {
    Computers computers{seat(0), seat(1)};
    PlayedGame played{0, Game(schedule.variant)};
    for (std::uint64_t index = next++; index < count && !token.stop_requested(); index = next++) {
      played.number = schedule.game_number(index);
      play_game(schedule, computers, token, played);
      if (played.game.is_over() || played.declared) {
        const std::scoped_lock lock(reporting);
        on_game(played);
      }
    }
  };
  engine::in_parallel(static_cast<int>(std::min(static_cast<std::uint64_t>(jobs), count)),
                      [&](int /*thread*/) {
                        try {
                          work();
                        } catch (...) {
                          abandon.request_stop();
                          throw;
                        }
                      });
}

}  // namespace mancala::cli
