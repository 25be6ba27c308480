#include "players/outside_engine.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "platform/log.hpp"
#include "text/text.hpp"

namespace mancala::app {
namespace {

using engine::Milliseconds;
using Clock = std::chrono::steady_clock;

constexpr Milliseconds usual_engine_time{1000};
constexpr Milliseconds patience_to_start{15'000};
constexpr Milliseconds patience_past_time{2000};
constexpr Milliseconds patience_without_time{30'000};
constexpr Milliseconds between_checks{20};
constexpr std::size_t most_bytes_for_an_answer = 4 * engine::megabyte;
constexpr int most_error_lines_in_a_game = 1000;

std::string go_command(const engine::Limits& limits) {
  std::string go = "go";
  if (limits.depth) {
    go += fmt::format(" depth {}", *limits.depth);
  }
  if (limits.nodes) {
    go += fmt::format(" nodes {}", *limits.nodes);
  }
  if (limits.time) {
    go += fmt::format(" movetime {}", limits.time->count());
  }
  return go;
}

}  // namespace

OutsideEngine::OutsideEngine(const Player& player, Variant variant)
    : player_(player), variant_(std::move(variant)) {
  if (player_.limits == engine::Limits{}) {
    player_.limits.time = usual_engine_time;
  }
  try {
    start();
  } catch (const std::system_error& error) {
    throw InputError(fmt::format("cannot run the engine {}: {}", support::quote(player.command),
                                 error.code().message()));
  }
}

OutsideEngine::~OutsideEngine() {
  if (process_) {
    process_->send("quit");
    const auto deadline = Clock::now() + Milliseconds(200);
    while (process_->receive(deadline) && Clock::now() < deadline) {
    }
  }
}

void OutsideEngine::start() {
  process_.emplace(split_command(player_.command),
                   [this](std::string_view line) { hear_error(line); });
  send("uci");
  owed_ = Owed::uciok;
}

void OutsideEngine::new_game(std::uint64_t /*seed*/) {
  game_announced_ = false;
  error_lines_ = 0;
  last_error_.clear();
  try {
    if (!process_) {
      start();
    }
  } catch (const std::system_error& error) {
    last_error_ = error.code().message();
  }
}

void OutsideEngine::send(const std::string& line) {
  log::debug("to the engine: " + line);
  if (process_) {
    process_->send(line);
  }
}

void OutsideEngine::hear_error(std::string_view line) {
  if (!support::trim(line).empty()) {
    last_error_ = line;
  }
  if (++error_lines_ <= most_error_lines_in_a_game) {
    log::warn(fmt::format("{} says: {}", player_.label(), line.substr(0, 1000)));
  }
}

void OutsideEngine::hear(const std::vector<std::string_view>& words) {
  const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
  wants_state_ = wants_state_ || (word(0) == "option" && support::folded(word(2)) == "sendstate");
  if ((owed_ == Owed::uciok && word(0) == "uciok") ||
      (owed_ == Owed::readyok && word(0) == "readyok") ||
      (owed_ == Owed::bestmove && word(0) == "bestmove")) {
    owed_ = Owed::nothing;
    best_move_ = word(1);
  }
}

/// Reads until nothing is owed. Returns false if it is stopped first.
bool OutsideEngine::await(Milliseconds patience, const std::stop_token& stop) {
  const auto deadline = Clock::now() + patience;
  const std::size_t before = process_ ? process_->bytes_received() : 0;
  while (process_ && owed_ != Owed::nothing) {
    if (stop.stop_requested()) {
      return false;
    }
    if (const auto line = process_->receive(Clock::now() + between_checks)) {
      log::debug("from the engine: " + *line);
      hear(support::words(*line));
    } else if (process_->has_ended()) {
      forfeit("the engine crashed or quit");
    }
    if (process_->bytes_received() - before > most_bytes_for_an_answer) {
      forfeit("the engine flooded its output");
    }
    if (owed_ != Owed::nothing && Clock::now() > deadline) {
      forfeit(fmt::format("the engine hung: no answer in {} ms", patience.count()));
    }
  }
  if (!process_) {
    forfeit("the engine is not running");
  }
  return true;
}

/// Collects any answer that is still owed, and tells the engine of a new game.
bool OutsideEngine::prepare(const std::stop_token& stop) {
  if (!await(patience_to_start, stop)) {
    return false;
  }
  if (!std::exchange(game_announced_, true)) {
    send("setoption name Variant value " + variant_.name());
    if (wants_state_) {
      send("setoption name SendState value true");
    }
    send("ucinewgame");
    send("isready");
    owed_ = Owed::readyok;
  }
  return await(patience_to_start, stop);
}

void OutsideEngine::ask(const Game& game, Side side) {
  const std::string side_name = support::folded(name_of(side));
  if (game.position().turn() == Turn::both) {
    send("setoption name Side value " + side_name);
  }
  send(fmt::format("position {}{}{}",
                   game.start() == variant_.start() && !variant_.traits().start_varies
                       ? "startpos"
                       : "fen " + to_string(game.start()),
                   game.moves().empty() ? "" : " moves ", to_string(game.moves())));
  if (wants_state_) {
    // Unless every move is one character, a comma follows each.
    const std::vector<Move> choices = game.choices(side);
    std::string legal = to_string(choices);
    legal = legal.size() == choices.size() ? legal : to_string(choices, ",") + ',';
    send(fmt::format("state position {} side {} legal {}", to_string(game.position()), side_name,
                     legal));
  }
  send(go_command(player_.limits));
  owed_ = Owed::bestmove;
}

Choice OutsideEngine::choose(const Game& game, Side side, const std::stop_token& stop) {
  if (!prepare(stop)) {
    return {};
  }
  ask(game, side);
  const auto& time = player_.limits.time;
  if (!await(time ? *time + patience_past_time : patience_without_time, stop)) {
    send("stop");
    return {};
  }
  try {
    if (const auto pit = pit_of(best_move_[0]); pit && pit->owner() != side) {
      throw InputError(fmt::format("it is not one of {}'s pits", name_of(side)));
    }
    return {game.read_choice(best_move_, side)};
  } catch (const InputError& fault) {
    forfeit(fmt::format("the engine played the illegal move {}: {}", support::quote(best_move_),
                        fault.what()));
  }
}

void OutsideEngine::forfeit(const std::string& reason) {
  process_.reset();
  throw Forfeit(last_error_.empty() ? reason
                                    : fmt::format("{}; its last words were {}", reason,
                                                  support::quote(last_error_)));
}

}  // namespace mancala::app
