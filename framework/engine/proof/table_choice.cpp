#include "proof/table_choice.hpp"

#include <cmath>

#include "tables/row_moves.hpp"

namespace mancala::engine {

namespace {

/// Where positions repeat, a search proves little that a table does not hold, or nearly hold. So
/// one that holds the position is worth far more work than any other. Negative if none is worth
/// building.
int seeds_worth_guaranteeing(const Variant& variant, int in_play, const Problem& problem) {
  constexpr int seeds_within_reach = 4;
  const auto held_in = [&](std::size_t megabytes) {
    return std::min(EndgameTable::seeds_held_in(variant, megabytes * megabyte),
                    EndgameTable::seeds_built_in(variant, problem.memory));
  };
  if (in_play <= held_in(problem.time ? problem.memory / megabyte : 256)) {
    return in_play;
  }
  return in_play <= held_in(64) + seeds_within_reach ? held_in(64) : -1;
}

/// The powers were found by trial. A table that is built row by row costs far less an entry.
double bytes_worth_building(const Variant& variant, const Board& board, double memory) {
  const double hardness = difficulty(board);
  if (table_kind(variant) == TableKind::claims) {
    return std::min(std::pow(hardness, 0.75), memory / 4);
  }
  return RowMoves::suit(variant) ? std::min(std::pow(hardness, 0.68), memory / 2)
                                 : std::min(std::pow(hardness, 0.62), memory / 4);
}

}  // namespace

std::shared_ptr<const EndgameTable> table_for(const Workshop& shop, std::future<void>& storing) {
  const Variant& variant = shop.game->variant();
  const Problem& problem = *shop.problem;
  const Board board = shop.game->position().board();
  const TableKind kind = table_kind(variant);
  if (problem.tables == nullptr || kind == TableKind::none ||
      (kind != TableKind::claims && !board.closed().empty())) {
    return nullptr;
  }
  const double worthwhile =
      bytes_worth_building(variant, board, static_cast<double>(problem.memory));
  const double useful = kind == TableKind::guarantees ? 2 * difficulty(board) : 256 * worthwhile;
  const auto most_bytes =
      static_cast<std::uint64_t>(std::min(useful, static_cast<double>(problem.memory) / 2));
  int seeds = kind == TableKind::guarantees
                  ? seeds_worth_guaranteeing(variant, board.seeds_in_play(), problem)
                  : EndgameTable::seeds_held_in(variant, static_cast<std::uint64_t>(worthwhile));
  // Until a pit is claimed, a table of claims helps only near the end.
  seeds = kind == TableKind::claims && board.closed().empty() && board.seeds_in_play() > 3 * seeds
              ? -1
              : seeds;
  if (seeds < 0) {
    return problem.tables->find(variant, most_bytes, problem.stop);
  }
  // A build gets a third of the time, or nine tenths if it is on course to hold the position by
  // then.
  std::stop_source give_up;
  const std::stop_callback pass_on(problem.stop, [&] { give_up.request_stop(); });
  const auto watch = [&](double fraction) {
    const double spent =
        problem.time ? 1000 * shop.budget->seconds() / static_cast<double>(problem.time->count())
                     : 0;
    const bool will_answer = seeds >= board.seeds_in_play() && spent < 0.9 * fraction;
    if (shop.budget->spend(0) || (3 * spent > 1 && !will_answer)) {
      give_up.request_stop();
    }
    if (problem.on_table_progress) {
      problem.on_table_progress(fraction);
    }
  };
  return problem.tables->obtain(variant,
                                {.seeds = seeds,
                                 .threads = problem.threads,
                                 .stop = give_up.get_token(),
                                 .on_progress = watch},
                                most_bytes, problem.threads > 1 ? &storing : nullptr);
}

}  // namespace mancala::engine
