#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include <mancala/runner/player.hpp>

#include "evaluation/standing.hpp"
#include "players/choosing.hpp"
#include "resources/budget.hpp"
#include "resources/random.hpp"

namespace mancala {
namespace {

constexpr std::uint64_t usual_playouts = 1000;
constexpr std::size_t longest_playout = 400;  // Then whoever leads is taken to win.
constexpr std::size_t most_tree_nodes = 4'000'000;

class MctsPlayer final : public Player {
 public:
  explicit MctsPlayer(const Limits& limits) : limits_(limits) {
    if (limits.depth && !limits.nodes && !limits.time) {
      limits_.nodes = usual_playouts;
    }
  }

  void new_game(std::uint64_t seed) override { random_ = engine::Random(seed); }

  Choice choose(const Prompt& prompt) override {
    Game game = prompt.game;
    tree_.assign(1, {Move(prompt.side, 0)});
    expand(0, {game.choices(prompt.side).begin(), game.choices(prompt.side).end()});
    engine::Budget budget(runner::limits_for(prompt, limits_), prompt.stop);
    for (bool more = tree_[0].children > 1; more; more = !budget.spend(1)) {
      visit(0, game);
      while (game.moves().size() > prompt.game.moves().size()) {
        game.undo();
      }
    }
    return std::ranges::max(children_of(0), {}, &Node::visits).move;
  }

 private:
  struct Node {
    Move move;
    double points = 0;  ///< Of the player who made the move.
    double visits = 0;
    std::size_t first_child = 0;
    std::size_t children = 0;
  };

  std::span<Node> children_of(std::size_t node) {
    return std::span(tree_).subspan(tree_[node].first_child, tree_[node].children);
  }

  void expand(std::size_t node, std::vector<Move> moves) {
    random_.shuffle(moves);
    tree_[node].first_child = tree_.size();
    tree_[node].children = moves.size();
    std::ranges::transform(moves, std::back_inserter(tree_), [](Move move) { return Node{move}; });
  }

  /// UCB1.
  std::size_t select(std::size_t node) {
    const double weight = 2 * std::log(tree_[node].visits + 1);
    const auto children = children_of(node);
    const auto best = std::ranges::max_element(children, {}, [&](const Node& child) {
      return child.visits == 0 ? HUGE_VAL
                               : child.points / child.visits + std::sqrt(weight / child.visits);
    });
    return tree_[node].first_child + static_cast<std::size_t>(best - children.begin());
  }

  /// South's points from one playout through a node that has children.
  double visit(std::size_t node, Game& game) {
    const std::size_t child = select(node);
    const Move move = tree_[child].move;
    // The other's choice is drawn afresh each time, so no tree can grow below it.
    const bool together = game.position().turn() == Turn::both;
    game.play(gather_move(game.position().turn(), [&](Side side) {
      return side == move.side() ? move.pick() : random_.pick(game.choices(side));
    }));
    if (!together && tree_[child].visits > 0 && tree_[child].children == 0 &&
        game.position().turn() != Turn::both && tree_.size() < most_tree_nodes) {
      expand(child, game.legal_moves());
    }
    const double south = tree_[child].children > 0 ? visit(child, game) : play_out(game);
    tree_[child].points += move.side() == Side::south ? south : 1 - south;
    tree_[child].visits += 1;
    tree_[0].visits += node == 0 ? 1 : 0;
    return south;
  }

  double play_out(Game& game) {
    for (std::size_t moves = 0; moves < longest_playout && !game.is_over(); ++moves) {
      game.play(random_.pick(game.legal_moves()));
    }
    return (1 + std::clamp(engine::south_value_of(game), -1, 1)) / 2.0;
  }

  Limits limits_;
  engine::Random random_{0};
  std::vector<Node> tree_;
};

}  // namespace

MakePlayer mcts_player(const Limits& limits) {
  return own_player<MctsPlayer>(limits);
}

}  // namespace mancala
