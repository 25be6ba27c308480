#include "players/hard.hpp"

#include <algorithm>

namespace mancala::app {
namespace {

using engine::megabyte;

constexpr engine::Milliseconds usual_time{900};
constexpr std::size_t most_endgame_bytes = 256 * megabyte;

engine::Evaluation evaluation_for(const Player& player, const Variant& variant,
                                  const Folders& folders) {
  if (player.evaluation.empty()) {
    return folders.evaluation(variant);
  }
  return player.evaluation == "general" ? engine::Evaluation()
                                        : load_evaluation(player.evaluation, variant);
}

bool is_in_a_long_run(const Game& game, Side side) {
  constexpr std::size_t long_run = 3;
  return game.moves().size() >= long_run &&
         std::ranges::all_of(game.moves().last(long_run),
                             [&](Move move) { return move.turn() == turn_of(side); });
}

std::size_t suitable_table_bytes(const engine::Limits& limits) {
  if (limits.nodes) {
    return std::clamp<std::size_t>(*limits.nodes * 8, megabyte / 16, 256 * megabyte);
  }
  if (limits.time) {
    return std::clamp<std::size_t>(static_cast<std::size_t>(limits.time->count()) * megabyte / 12,
                                   megabyte, 256 * megabyte);
  }
  return limits.depth <= 10 ? megabyte / 4 : 64 * megabyte;
}

}  // namespace

Hard::Hard(const Player& player, const Variant& variant, const Folders& folders, Equipment given)
    : limits_(player.limits == engine::Limits{} ? engine::Limits{.time = usual_time}
                                                : player.limits),
      paces_itself_(player.limits == engine::Limits{}),
      threads_(player.threads),
      evaluation_(given.evaluation ? *given.evaluation : evaluation_for(player, variant, folders)),
      table_bytes_(given.table_bytes.value_or(suitable_table_bytes(limits_))),
      endgames_(std::move(given.endgames)),
      search_({evaluation_}, table_bytes_) {
  if (limits_.time && !endgames_) {
    endgames_ = load_endgames(variant, folders);
  }
}

Hard::Endgames Hard::load_endgames(const Variant& variant, const Folders& folders) {
  return std::make_shared<engine::TableLoader>(folders.tables(), variant, most_endgame_bytes);
}

void Hard::new_game(std::uint64_t seed) {
  search_ = engine::Search({evaluation_}, table_bytes_);
  random_ = engine::Random(seed);
}

engine::Analysis Hard::analyse(const Game& game, const engine::Request& request) {
  // A search by depth or nodes must repeat exactly, whatever is in the cache.
  const bool repeatable = !request.limits.time && request.limits != engine::Limits{};
  engine::Request rest = request;
  if (endgames_ && !repeatable) {
    // A table is worth a part of the time, even for a player who makes only one search.
    const engine::Stopwatch waiting;
    endgames_->wait(std::min(request.limits.time.value_or(usual_time), usual_time) / 4,
                    request.stop);
    if (rest.limits.time) {
      *rest.limits.time -= std::chrono::duration_cast<engine::Milliseconds>(waiting.elapsed());
    }
  }
  search_.use(endgames_ && !repeatable ? endgames_->table() : nullptr);
  return search_.analyse(game, rest);
}

const engine::Line& Hard::pick(const engine::Analysis& analysis, Side side) {
  double left = random_.fraction();
  for (const engine::Line& line : analysis.lines) {
    left -= line.move.turn() == turn_of(side) ? line.share : 0;
    if (left < 0) {
      return line;
    }
  }
  return analysis.best(side);
}

Choice Hard::choose(const Game& game, Side side, const std::stop_token& stop) {
  engine::Limits limits = limits_;
  if (limits.time && game.choices(side).size() == 1) {
    limits.time = *limits.time / 20;  // There is nothing to decide, only a value to give.
  } else if (paces_itself_ && is_in_a_long_run(game, side)) {
    limits.time = *limits.time / 8;  // The searches before it have seen most of this one.
  }
  const engine::Analysis analysis =
      analyse(game, {.limits = limits, .threads = threads_, .stop = stop});
  const engine::Line& line = pick(analysis, side);
  return {line.move, line.score.seeds()};
}

}  // namespace mancala::app
