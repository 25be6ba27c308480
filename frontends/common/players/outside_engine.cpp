#include "players/outside_engine.hpp"

#include <algorithm>
#include <exception>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/draft.hpp>

#include "platform/command_words.hpp"
#include "platform/log.hpp"
#include "resources/awake.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {
namespace {

using Steady = std::chrono::steady_clock;

constexpr Milliseconds usual_engine_time{1000};
constexpr Milliseconds patience_to_start{15'000};
constexpr Milliseconds patience_past_time{2000};
constexpr Milliseconds patience_without_time{30'000};
constexpr Milliseconds between_checks{20};
constexpr std::size_t most_bytes_for_an_answer = std::size_t{4} << 20U;
constexpr int most_error_lines_in_a_game = 1000;
constexpr Milliseconds patience_past_clock{100};
/// An engine that tells no node count is taken to search at least this many in a millisecond.
constexpr std::int64_t least_nodes_a_millisecond = 20;

std::string go_command(const Limits& limits, const std::optional<Clock>& clock) {
  std::string go = "go";
  if (clock) {
    go += fmt::format(" wtime {0} btime {1} winc {2} binc {2}", clock->left.south.count(),
                      clock->left.north.count(), clock->control.increment.count());
  }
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

/// When both choose at once, as if the other hand kept still.
Position position_after(Game game, Pick choice) {
  if (game.position().turn() == Turn::both) {
    return replayed(game.position(), game.preview_alone(choice));
  }
  game.play(choice);
  return game.position();
}

}  // namespace

OutsideEngine::OutsideEngine(PlayerSpec player, Variant variant)
    : player_(std::move(player)), variant_(std::move(variant)) {
  start();
}

OutsideEngine::~OutsideEngine() {
  if (process_) {
    process_->send("quit");
    const auto deadline = Steady::now() + Milliseconds(200);
    while (process_->receive(deadline) && Steady::now() < deadline) {
    }
  }
}

void OutsideEngine::start() {
  const auto fail = [this](const std::string& cause) {
    process_.reset();
    std::throw_with_nested(InputError(
        fmt::format("cannot run the engine {}: {}", support::quote(player_.command), cause)));
  };
  try {
    process_.emplace(split_command(player_.command),
                     [this](std::string_view line) { hear_error(line); });
    send("uci");
    owed_ = Owed::uciok;
    await(patience_to_start, {});
    if (!declares_the_variant()) {
      fail(
          fmt::format("it does not say that it plays {}; it must declare that under the option "
                      "Variant, or declare SendState",
                      variant_.name()));
    }
    last_remark_.clear();
    send("setoption name Variant value " + variant_.address());
    send("isready");
    owed_ = Owed::readyok;
    await(patience_to_start, {});
    if (last_remark_.starts_with("unknown ")) {
      fail(fmt::format("it does not play {}: it says {}", variant_.name(),
                       support::quote(last_remark_)));
    }
  } catch (const std::system_error& error) {
    fail(error.code().message());
  } catch (const Forfeit& fault) {
    fail(fault.what());
  }
}

/// One that says nothing plays the assumed game alone.
bool OutsideEngine::declares_the_variant() const {
  if (options_.contains("sendstate") || options_.contains("sendnext")) {
    return true;
  }
  if (!options_.contains("variant")) {
    return variant_.name() == variant_.about().name && !variant_.about().record_name.empty();
  }
  return variants_.empty() || variants_.contains(variant_.name());
}

void OutsideEngine::new_game(std::uint64_t seed) {
  seed_ = std::to_string(seed % (std::uint64_t{1} << 31U));
  game_announced_ = false;
  error_lines_ = 0;
  last_error_.clear();
  if (!process_) {
    start();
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
  if (word(0) == "option" && owed_ == Owed::uciok) {
    options_.insert(support::folded(word(2)));
    for (std::size_t index = 3; support::folded(word(2)) == "variant" && index < words.size();
         ++index) {
      if (words[index - 1] == "var") {
        variants_.insert(support::folded(words[index]));
      }
    }
  } else if (word(0) == "info" && word(1) == "string") {
    last_remark_ = fmt::format("{}", fmt::join(words.begin() + 2, words.end(), " "));
  } else if (word(0) == "id" && word(1) == "name") {
    name_ = support::printable(
        fmt::format("{}", fmt::join(words.begin() + 2, words.end(), " ")).substr(0, 60));
  } else if (word(0) == "info") {
    for (const auto& [name, told] : {std::pair("nodes", &nodes_told_), {"depth", &depth_told_}}) {
      if (const auto found = std::ranges::find(words, name); words.end() - found > 1) {
        *told = support::to_number(found[1]);
      }
    }
  }
  if ((owed_ == Owed::uciok && word(0) == "uciok") ||
      (owed_ == Owed::readyok && word(0) == "readyok") ||
      (owed_ == Owed::bestmove && word(0) == "bestmove")) {
    owed_ = Owed::nothing;
    best_move_ = word(1);
  }
}

/// Reads until nothing is owed. Returns false if it is stopped first.
bool OutsideEngine::await(Milliseconds patience, const std::stop_token& stop,
                          const char* lateness) {
  const engine::AwakeStopwatch waiting;
  const std::size_t before = process_ ? process_->bytes_received() : 0;
  while (process_ && owed_ != Owed::nothing) {
    if (stop.stop_requested()) {
      return false;
    }
    if (const auto line = process_->receive(Steady::now() + between_checks)) {
      log::debug("from the engine: " + *line);
      hear(support::words(*line));
    } else if (process_->has_ended()) {
      forfeit("the engine crashed or quit");
    }
    if (process_->bytes_received() - before > most_bytes_for_an_answer) {
      forfeit("the engine flooded its output");
    }
    if (owed_ != Owed::nothing && waiting.elapsed() > patience) {
      forfeit(lateness != nullptr
                  ? lateness
                  : fmt::format("the engine hung: no answer in {} ms", patience.count()));
    }
  }
  if (!process_) {
    forfeit("the engine is not running");
  }
  return true;
}

/// Collects any answer that is still owed, and tells the engine of a new game.
void OutsideEngine::get_ready(const Prompt& prompt) {
  if (!await(patience_to_start, prompt.stop) || std::exchange(game_announced_, true)) {
    return;
  }
  send("setoption name Variant value " + variant_.address());
  for (const auto& [option, value] :
       {std::pair("SendState", "true"),
        {"SendNext", "true"},
        {"Seed", seed_.c_str()},
        {"EngineTurn", prompt.side == Side::south ? "south" : "north"}}) {
    if (options_.contains(support::folded(option))) {
      send(fmt::format("setoption name {} value {}", option, value));
    }
  }
  send("ucinewgame");
  send("isready");
  owed_ = Owed::readyok;
  await(patience_to_start, prompt.stop);
}

void OutsideEngine::tell_state(const Game& game, Side side) {
  // Unless every move is one character, a comma follows each.
  const std::vector<Move> choices(game.choices(side).begin(), game.choices(side).end());
  std::string legal = to_string(choices);
  legal = legal.size() == choices.size() ? legal : to_string(choices, ",") + ',';
  std::string line = fmt::format("state position {} side {} legal {}", to_string(game.position()),
                                 support::folded(name_of(side)), legal);
  if (options_.contains("sendnext")) {
    const auto after = [&](Move choice) { return to_string(position_after(game, choice.pick())); };
    line += fmt::format(" next {}", fmt::join(support::names_of(choices, after), ","));
  }
  send(line);
}

void OutsideEngine::ask(const Prompt& prompt) {
  const Game& game = prompt.game;
  if (game.position().turn() == Turn::both) {
    send("setoption name Side value " + support::folded(name_of(prompt.side)));
  }
  send(fmt::format("position {}{}{}",
                   game.start() == variant_.start() && !variant_.traits().start_varies
                       ? "startpos"
                       : "fen " + to_string(game.start()),
                   game.moves().empty() ? "" : " moves ", to_string(game.moves())));
  if (options_.contains("sendstate") || options_.contains("sendnext")) {
    tell_state(game, prompt.side);
  }
  Limits limits = player_.limits == Limits{} && !prompt.clock ? Limits{.time = usual_engine_time}
                                                              : player_.limits;
  if (prompt.move_time) {
    limits.time =
        std::min(limits.time.value_or(Milliseconds::max()), safe_share_of(*prompt.move_time));
  }
  send(go_command(limits, prompt.clock));
  owed_ = Owed::bestmove;
  nodes_told_.reset();
  depth_told_.reset();
}

void OutsideEngine::check_effort(Milliseconds taken) {
  // Engines differ by a move or so in how they count depth.
  if (const auto depth = player_.limits.depth;
      depth && depth_told_ > *depth + 2 && !std::exchange(warned_of_effort_, true)) {
    log::warn(fmt::format("{} seems to ignore its limit of depth {}: it reports {}",
                          name_.empty() ? player_.label() : name_, *depth,
                          depth_told_.value_or(0)));
  }
  const auto limit = static_cast<std::int64_t>(player_.limits.nodes.value_or(0));
  const std::int64_t nodes =
      nodes_told_.value_or((taken.count() - 200) * least_nodes_a_millisecond);
  if (limit > 0 && nodes > 2 * limit + 2048 && !std::exchange(warned_of_effort_, true)) {
    log::warn(fmt::format("{} seems to ignore its limit of {} nodes: a move took {} ms{}",
                          name_.empty() ? player_.label() : name_, limit, taken.count(),
                          nodes_told_ ? fmt::format(" and {} nodes", nodes) : ""));
  }
}

Choice OutsideEngine::choose(const Prompt& prompt) {
  const Game& game = prompt.game;
  const Side side = prompt.side;
  const Move ignored(side, 0);
  if (owed_ != Owed::nothing || prompt.stop.stop_requested()) {
    return ignored;
  }
  const engine::AwakeStopwatch thinking;
  ask(prompt);
  const auto time = player_.limits == Limits{} ? usual_engine_time : player_.limits.time;
  const Milliseconds patience = time ? *time + patience_past_time : patience_without_time;
  const auto left = prompt.time_left();
  if (!(left ? await(*left + patience_past_clock, prompt.stop, "out of time")
             : await(patience, prompt.stop))) {
    send("stop");
    return ignored;
  }
  if (left && process_) {
    process_->pause();  // What it left running would take its opponent's time.
  }
  check_effort(std::chrono::duration_cast<Milliseconds>(thinking.elapsed()));
  try {
    if (const auto pit = pit_of(best_move_[0], max_pits_a_side); pit && pit->owner() != side) {
      throw InputError(fmt::format("it is not one of {}'s pits", name_of(side)));
    }
    return {game.read_choice(best_move_, side)};
  } catch (const InputError& fault) {
    forfeit(fmt::format("the engine played the illegal move {}: {}", support::quote(best_move_),
                        fault.what()));
  }
}

void OutsideEngine::forfeit(const std::string& reason) {
  const std::string traceback = process_ && !last_error_.empty() ? process_->last_errors() : "";
  process_.reset();
  throw Forfeit(last_error_.empty() ? reason
                                    : fmt::format("{}; its last words were {}", reason,
                                                  support::quote(last_error_)),
                traceback);
}

}  // namespace mancala::app
