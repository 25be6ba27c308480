#include "learning/self_play.hpp"

namespace mancala::engine {

namespace {

constexpr double random_move_share = 0.1;
/// How much a position's target owes to the positions after it, and not to its own search.
constexpr double hindsight = 0.6;

}  // namespace

void SelfPlay::play_a_move(Search& search, std::uint64_t nodes, Random& random) {
  const bool explores =
      game_.moves().size() < random_opening_ || random.fraction() < random_move_share;
  Move move = random.pick(game_.legal_moves());
  if (game_.position().turn() != Turn::both) {
    const Board board = game_.position().board();
    const Line best = search.analyse(game_, {{.nodes = nodes}}).lines.front();
    move = explores ? move : best.move;
    steps_.push_back({board, board.mover() == Side::south ? best.value.seeds : -best.value.seeds,
                      move == best.move && !best.value.proved});
  }
  game_.play(move);
}

void SelfPlay::teach(std::vector<Example>& examples) const {
  double target = south_value_of(game_);
  for (std::size_t i = steps_.size(); i-- > 0;) {
    const auto& [board, south_value, trusts_sequel] = steps_[i];
    target = south_value + (trusts_sequel ? hindsight * (target - south_value) : 0);
    const double margin = board.mover() == Side::south ? target : -target;
    examples.push_back(
        {board, static_cast<float>(margin - lead_of(game_.variant().traits(), board))});
  }
}

}  // namespace mancala::engine
