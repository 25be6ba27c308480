#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/conformance.hpp>

#include "conformance/checks.hpp"
#include "evaluation/standing.hpp"
#include "proof/solver.hpp"
#include "tables/guarantees.hpp"

namespace mancala::engine {

namespace {

constexpr int most_brute_force_nodes = 3000;
constexpr int table_seeds = 5;

/// South's value under best play, by plain minimax; nothing if the nodes run out.
std::optional<int> brute_force(Game& game, int& nodes_left) {
  if (game.is_over()) {
    const int value = south_value_of(game);
    return game.variant().traits().names_winner ? std::clamp(value, -1, 1) : value;
  }
  const int sign = game.position().turn() == Turn::south ? 1 : -1;
  int best = -max_seeds;
  for (const Move move : game.legal_moves()) {
    game.play(move);
    const auto value = --nodes_left > 0 ? brute_force(game, nodes_left) : std::nullopt;
    game.undo();
    if (!value) {
      return std::nullopt;
    }
    best = std::max(best, sign * *value);
  }
  return sign * best;
}

/// How many boards brute force solved, and on how many of them the engine's claim was exact.
struct Coverage {
  int compared = 0;
  int exact = 0;
};

/// `find` gives what the engine claims, and is called only if brute force finishes.
void compare(const Variant& variant, const Board& board, std::string_view what, Coverage& coverage,
             const auto& find) {
  Game game(variant, Position(board));
  int nodes = most_brute_force_nodes;
  if (const auto truth = brute_force(game, nodes)) {
    const Bounds claimed = find(game);
    if (claimed.lower > *truth || claimed.upper < *truth) {
      throw ConformanceError(fmt::format(
          "{}: {} gives South {} to {} where brute force gives {}, from position {}",
          variant.name(), what, claimed.lower, claimed.upper, *truth, to_string(game.start())));
    }
    // The search for a named winner does not follow every path to a repetition, so it may leave a
    // draw open.
    const Traits& traits = variant.traits();
    if (!game.is_over() && (*truth != 0 || !traits.names_winner || !traits.can_repeat)) {
      ++coverage.compared;
      coverage.exact += claimed.is_exact() ? 1 : 0;
    }
  }
}

/// Leaves the board as it is if the rules allow no such claims.
void claim(const Variant& variant, Board& board, PitSet pits) {
  Board claimed = board;
  for (const Place pit : pits - board.filled()) {
    claimed.close(pit);
  }
  try {
    variant.check(Position(claimed));
    board = claimed;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): that is the answer.
  }
}

Board small_board(const Variant& variant, Random& random) {
  const Board start = variant.start().board();
  Board board = start.emptied().seen_by(sides[random.below(2)]);
  for (std::size_t seeds = 2 + random.below(start.rows() == 4 ? 8 : 4); seeds > 0; --seeds) {
    board.add(random.pick(board.all_pits()), 1);
  }
  const std::size_t most_stored = variant.traits().stores_shrink || random.below(2) == 0 ? 3 : 120;
  for (const Place store : {Place::own_store(), Place::opponent_store()}) {
    board.add(store, variant.traits().has_stores ? static_cast<int>(random.below(most_stored)) : 0);
  }
  if (variant.traits().closure == Closure::drained) {
    claim(variant, board, random.pick(board.all_pits()));
  }
  board.set_turn_mark(random.below(2) == 0 ? start.turn_mark() : '\0');
  return board;
}

void check_table(const Variant& variant) {
  const TableKind kind = table_kind(variant);
  const EndgameTable table = EndgameTable::build(
      variant, {.seeds = kind == TableKind::exact ? table_seeds : table_seeds - 1});
  const int pits = variant.size().pits;
  Coverage coverage;
  for (std::uint64_t number = 0; number < table.numbering().count_up_to(table.seeds()); ++number) {
    for (std::size_t claims = 0; claims < (kind == TableKind::claims ? Claims::count(pits) : 1);
         ++claims) {
      Board board = table.numbering().board(number);
      if (kind == TableKind::claims) {
        claim(variant, board, Claims::pits_of(claims, pits));
      }
      compare(variant, board, "the endgame table", coverage, [&](const Game& game) {
        if (kind == TableKind::exact) {
          return table.guarantees(board);
        }
        const Bounds margin = proved_margin(table, game).value_or(Bounds{-max_seeds, max_seeds});
        return game.position().turn() == Turn::south ? margin : -margin;
      });
    }
  }
}

}  // namespace

std::optional<Variant> variant_with(const Variant& usual, const std::string& options) {
  try {
    return usual.with(options);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void check_proofs(const Variant& variant, int positions) {
  Random random(1);
  for (const char* const size : {"pits=2,seeds=1", "pits=3,seeds=1"}) {
    const auto small = variant_with(variant, size);
    if (!small) {
      continue;
    }
    Coverage coverage;
    for (int trial = 0; trial < positions; ++trial) {
      compare(*small, small_board(*small, random), "the solver", coverage, [](const Game& game) {
        return prove(game, {.time = Milliseconds(20'000), .memory = megabyte}).south_bounds;
      });
    }
    if (coverage.exact < coverage.compared) {
      throw ConformanceError(
          fmt::format("{}: the solver proves only {} of {} boards that brute force solves",
                      small->name(), coverage.exact, coverage.compared));
    }
    if (has_table(*small) && (small->size().pits == 2 || positions > 10)) {
      check_table(*small);
    }
  }
}

}  // namespace mancala::engine
