#include <vector>

#include <mancala/detail/referee.hpp>
#include <mancala/game/perft.hpp>

namespace mancala {
namespace {

class Counter {
 public:
  Counter(const Game& game, int depth)
      : referee_(&game.variant().detail_referee()),
        can_repeat_(game.variant().traits().can_repeat),
        levels_(static_cast<std::size_t>(depth)) {
    for (std::size_t count = 0; count < game.moves().size(); ++count) {
      history_.push(game.position_after(count).board());
    }
  }

  std::uint64_t count(const Board& board, std::size_t depth) {
    if (depth == 1) {
      referee_->list(board, last_moves_);
      return last_moves_.size();
    }
    detail::Children& children = levels_[depth - 1];
    referee_->expand(board, children);
    if (can_repeat_) {
      history_.push(board);
    }
    std::uint64_t leaves = 0;
    for (const auto& [child, move, end] : children) {
      if (!end && (!can_repeat_ || !history_.contains(child) || referee_->may_repeat(child))) {
        leaves += count(child, depth - 1);
      }
    }
    if (can_repeat_) {
      history_.pop();
    }
    return leaves;
  }

 private:
  const detail::Referee* referee_;
  bool can_repeat_;
  std::vector<detail::Children> levels_;
  std::vector<Pick> last_moves_;  ///< They are counted, and need not be played.
  detail::History history_{4096};
};

}  // namespace

std::uint64_t perft(const Game& game, int depth) {
  if (depth <= 0 || game.is_over()) {
    return depth == 0 ? 1 : 0;
  }
  if (game.position().turn() != Turn::both) {
    return Counter(game, depth).count(game.position().board(), static_cast<std::size_t>(depth));
  }
  std::uint64_t leaves = 0;
  Game line = game;
  for (const Move move : game.legal_moves()) {
    line.play(move);
    leaves += perft(line, depth - 1);
    line.undo();
  }
  return leaves;
}

}  // namespace mancala
