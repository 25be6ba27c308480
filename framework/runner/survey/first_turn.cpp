#include "survey/first_turn.hpp"

#include <algorithm>
#include <unordered_set>

#include <mancala/detail/referee.hpp>
#include <mancala/engine.hpp>

namespace mancala::runner {
namespace {

constexpr std::size_t most_boards_tried = 400'000;
constexpr std::size_t longest_turn = 200;
constexpr Limits engines_limits{.nodes = 40'000};

/// Tries the turns that earned moves make, for the one that leaves South the most.
class RichestTurn {
 public:
  explicit RichestTurn(const Variant& variant) : variant_(&variant) {
    follow(variant.start().board());
  }

  std::vector<Move> moves;

 private:
  void follow(const Board& board) {
    detail::Children children;
    variant_->detail_referee().expand(board, children);
    tried_ += children.count + children.extra_work;
    for (const auto& [next, move, end] : children) {
      path_.push_back(move);
      const int worth =
          end == Winner::south ? 2 * max_seeds : variant_->score(Position(next), Side::south);
      if (!end && next.mover() == Side::south) {
        if (tried_ < most_boards_tried && path_.size() < longest_turn &&
            seen_.insert(detail::Access::lanes(next).hash()).second) {
          follow(next);
        }
      } else if (end != Winner::north && worth > most_) {
        most_ = worth;
        moves = path_;
      }
      path_.pop_back();
    }
  }

  const Variant* variant_;
  std::vector<Move> path_;
  std::unordered_set<std::uint64_t> seen_;
  std::size_t tried_ = 0;
  int most_ = -max_seeds;
};

FirstTurn turn_of(const Game& game) {
  const Variant& variant = game.variant();
  const Traits& traits = variant.traits();
  const bool has_majority =
      !traits.names_winner && !traits.stores_shrink &&
      game.position().board().turn_mark() != swap_mark &&
      2 * game.position().store(Side::south) > game.start().board().total_seeds();
  return {{game.moves().begin(), game.moves().end()},
          variant.score(game.position(), Side::south) - variant.score(game.start(), Side::south),
          game.is_over() ? game.winner() == Winner::south : has_majority};
}

bool is_souths(const Game& game) {
  return !game.is_over() && game.position().turn() == Turn::south;
}

}  // namespace

FirstTurn best_first_turn(const Variant& variant) {
  Game richest(variant);
  for (const Move move : is_souths(richest) ? RichestTurn(variant).moves : std::vector<Move>()) {
    if (is_souths(richest)) {
      richest.play(move);
    }
  }
  if (FirstTurn turn = turn_of(richest); turn.wins) {
    return turn;
  }
  Game game(variant);
  for (Engine engine(variant); is_souths(game) && game.moves().size() < longest_turn;) {
    game.play(engine.best_move(game, engines_limits));
  }
  return turn_of(game);
}

}  // namespace mancala::runner
