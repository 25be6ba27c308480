#include "uci/session.hpp"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "play/controller.hpp"
#include "players/player_spec.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

using Tokens = std::span<const std::string_view>;

constexpr int most_hash_megabytes = 65'536;

const std::vector<std::string>& command_names() {
  static const std::vector<std::string> names{"uci",        "debug",    "isready", "setoption",
                                              "ucinewgame", "position", "go",      "stop",
                                              "ponderhit",  "quit"};
  return names;
}

/// The words before `keyword` and those after it, each joined up.
std::pair<std::string, std::string> around(Tokens words, std::string_view keyword) {
  const auto found = std::ranges::find(words, keyword);
  return {fmt::format("{}", fmt::join(words.begin(), found, " ")),
          found == words.end() ? "" : fmt::format("{}", fmt::join(found + 1, words.end(), " "))};
}

void wait_for(const std::stop_token& token) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, token, [] { return false; });
}

}  // namespace

UciSession::UciSession(const Catalog& catalog, app::Folders folders, const Variant& variant,
                       Send send)
    : catalog_(&catalog), folders_(std::move(folders)), send_(std::move(send)), game_(variant) {
  make_engine(variant, megabytes_);
}

void UciSession::make_engine(const Variant& variant, std::size_t megabytes) {
  Equipment equipment = folders_.equipment(variant);
  equipment.threads = threads_;
  equipment.memory = megabytes << 20U;
  Engine made(variant, equipment);
  made.new_game(app::any_seed());
  made.analyse(Game(variant), {.depth = 1});  // So that a lack of memory shows now.
  engine_ = std::move(made);
  megabytes_ = megabytes;
}

std::string_view UciSession::from_command(std::string_view line) {
  for (const std::string_view word : support::words(line)) {
    if (std::ranges::count(command_names(), support::folded(word)) > 0) {
      return {word.begin(), line.end()};
    }
  }
  return line;
}

void UciSession::obey(std::string_view line) {
  const std::vector<std::string>& names = command_names();
  const auto words = support::words(line);
  const std::string& command = names[support::index_of("command", words.at(0), names)];
  const Tokens rest = std::span(words).subspan(1);
  if (command == "uci") {
    identify();
  } else if (command == "isready") {
    send_("readyok");
  } else if (command == "debug") {
    const std::vector<std::string> states{"off", "on"};
    debug_ = support::index_of("debug state", rest.empty() ? "on" : rest.front(), states) == 1;
  } else if (command == "setoption") {
    set_option(rest);
  } else if (command == "ucinewgame") {
    engine_->new_game(app::any_seed());
    game_ = Game(game_.variant());
  } else if (command == "position") {
    set_position(rest);
  }
}

void UciSession::identify() {
  send_("id name mancala " MANCALA_VERSION);
  send_("id author the mancala project");
  send_(fmt::format("option name Hash type spin default {} min 1 max {}", megabytes_,
                    most_hash_megabytes));
  send_(fmt::format("option name Threads type spin default 1 min 1 max {}", app::most_threads));
  send_("option name Ponder type check default true");
  send_("option name Variant type string default " + game_.variant().name());
  send_("option name Side type combo default south var south var north");
  send_("uciok");
}

void UciSession::set_option(Tokens words) {
  if (words.size() < 2 || words.front() != "name") {
    throw InputError("write setoption name NAME value VALUE");
  }
  const auto [given, value] = around(words.subspan(1), "value");
  const std::string name = support::folded(given);
  if (name == "hash") {
    make_engine(game_.variant(), static_cast<std::size_t>(support::number_between(
                                     "Hash", value, 1, most_hash_megabytes)));
  } else if (name == "threads") {
    threads_ = static_cast<int>(support::number_between("Threads", value, 1, app::most_threads));
    make_engine(game_.variant(), megabytes_);
  } else if (name == "variant") {
    const Variant variant = catalog_->variant(value);
    make_engine(variant, megabytes_);
    game_ = Game(variant);
  } else if (name == "side") {
    const std::vector<std::string> names{"south", "north"};
    side_ = sides[support::index_of("side", value, names)];
  } else if (debug_) {
    send_("info string ignoring the option " + support::quote(given));
  }
}

void UciSession::set_position(Tokens words) {
  const auto [start, moves] = around(words, "moves");
  const Variant& variant = game_.variant();
  if (start != "startpos" && !start.starts_with("fen ")) {
    throw InputError("write position startpos or position fen POSITION, and then any moves");
  }
  Game game(variant, start == "startpos" ? variant.start() : variant.position(start.substr(4)));
  game.play(moves);
  game_ = std::move(game);
  if (debug_) {
    send_("info string position " + to_string(game_.position()));
  }
}

Side UciSession::side() const {
  return game_.position().turn() == Turn::both ? side_ : game_.position().board().mover();
}

Analysis UciSession::search(const Limits& limits, const std::vector<Move>& only,
                            const std::stop_token& stop) {
  return engine_->analyse(
      game_, limits,
      {false, stop,
       [&](const Analysis& so_far) {
         const Line& best = so_far.best(side());
         send_(fmt::format("info depth {} score cp {} nodes {} time {:.0f} pv {}", so_far.depth,
                           std::lround(100 * best.value.seeds), so_far.nodes, 1000 * so_far.seconds,
                           to_string(best.moves)));
       },
       only});
}

void UciSession::go(const Go& go, const std::stop_token& stop, const std::stop_token& release) {
  for (const std::string& complaint : go.complaints) {
    send_("info string " + complaint);
  }
  std::vector<Move> only = game_.legal_moves();
  std::erase_if(only, [listed = support::words(go.search_moves)](Move move) {
    return std::ranges::count(listed, to_string(move)) == 0;
  });
  Analysis analysis;
  if (go.infinite || go.ponder) {
    analysis = search({}, only, release);
    wait_for(release);
  }
  if (analysis.lines.empty() || !stop.stop_requested()) {
    analysis = search(go.limits_for(side()), only, stop);
  }
  if (game_.is_over()) {
    send_("bestmove 0000");
    return;
  }
  const Line line = engine_->pick(analysis, side());
  const bool can_ponder = line.moves.size() > 1 && line.moves[0] == line.move &&
                          line.moves[1].turn() != line.move.turn();
  send_("bestmove " + to_string(line.move) +
        (can_ponder ? " ponder " + to_string(line.moves[1]) : ""));
}

}  // namespace mancala::cli
