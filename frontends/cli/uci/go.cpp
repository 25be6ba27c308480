#include "uci/go.hpp"

#include <algorithm>

#include <mancala/board/error.hpp>
#include <mancala/runner/clock.hpp>

#include "players/player_spec.hpp"
#include "text/text.hpp"

namespace mancala::cli {
namespace {

constexpr int usual_moves_to_go = 30;

void set(Go& go, const std::string& name, std::string_view text) {
  // A referee may send a clock that has already run out.
  const bool overdrawn = (name == "wtime" || name == "btime") && text.starts_with('-');
  const std::int64_t number =
      support::number_between(name, text.substr(overdrawn ? 1 : 0), 0, INT64_MAX);
  const Milliseconds time(overdrawn ? 0 : std::min(number, app::most_milliseconds));
  const Side side = name.front() == 'w' ? Side::south : Side::north;
  if (name == "depth") {
    go.limits.depth = static_cast<int>(std::clamp<std::int64_t>(number, 1, max_search_depth));
  } else if (name == "nodes") {
    go.limits.nodes = static_cast<std::uint64_t>(number);
  } else if (name == "movetime") {
    go.limits.time = time;
  } else if (name == "movestogo") {
    go.moves_to_go = static_cast<int>(std::clamp<std::int64_t>(number, 1, 1000));
  } else if (name.ends_with("time")) {
    go.clocks[side] = time;
  } else {
    go.increments[side] = time;
  }
}

}  // namespace

Go Go::parse(std::span<const std::string_view> words) {
  static const std::vector<std::string> names{"infinite", "ponder",    "depth",      "nodes",
                                              "movetime", "movestogo", "wtime",      "btime",
                                              "winc",     "binc",      "searchmoves"};
  const auto has_argument = [&](std::size_t i) {
    return i + 1 < words.size() && std::ranges::count(names, support::folded(words[i + 1])) == 0;
  };
  Go go;
  for (std::size_t i = 0; i < words.size(); ++i) {
    try {
      const std::string& name = names[support::index_of("parameter of go", words[i], names)];
      if (name == "infinite" || name == "ponder") {
        (name == "ponder" ? go.ponder : go.infinite) = true;
      } else if (name != "searchmoves") {
        set(go, name, has_argument(i) ? words[++i] : "");
      }
      while (name == "searchmoves" && has_argument(i)) {
        go.search_moves.append(words[++i]).append(" ");
      }
    } catch (const InputError& error) {
      go.complaints.emplace_back(error.what());
    }
  }
  return go;
}

Limits Go::limits_for(Side side) const {
  Limits allowed = limits;
  if (allowed.time) {
    *allowed.time -= std::min(*allowed.time / 20 + Milliseconds(1), Milliseconds(20));
  }
  if (const auto left = clocks[side]) {
    const Milliseconds share =
        Clock({*left, increments[side]}).allowance(side, moves_to_go.value_or(usual_moves_to_go));
    allowed.time = std::min(share, allowed.time.value_or(share));
  }
  if (allowed == Limits{}) {
    allowed.time = Milliseconds(1000);
  }
  return allowed;
}

}  // namespace mancala::cli
