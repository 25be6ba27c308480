#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include <mancala/runner/player.hpp>

#include "evaluation/standing.hpp"
#include "players/choosing.hpp"
#include "players/search_tree.hpp"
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
    Tree tree(Move(prompt.side, 0));
    expand(tree, Tree::root, {game.choices(prompt.side).begin(), game.choices(prompt.side).end()});
    engine::Budget budget(runner::limits_for(prompt, limits_), prompt.stop);
    for (bool more = tree[Tree::root].children > 1; more; more = !budget.spend(1)) {
      simulate(tree, game);
      while (game.moves().size() > prompt.game.moves().size()) {
        game.undo();
      }
    }
    return std::ranges::max(tree.children_of(Tree::root), {}, &Tree::Node::visits).edge;
  }

 private:
  using Tree = runner::SearchTree<Move>;

  void expand(Tree& tree, std::size_t node, std::vector<Move> moves) {
    random_.shuffle(moves);
    tree.expand(node, moves);
  }

  void simulate(Tree& tree, Game& game) {
    for (path_.assign(1, Tree::root); tree[path_.back()].children > 0;) {
      const double weight = 2 * std::log(tree[path_.back()].visits + 1);
      const Move move = tree.descend(path_, [&](const Tree::Node& child) {  // UCB1
        return child.visits == 0 ? HUGE_VAL
                                 : child.points / child.visits + std::sqrt(weight / child.visits);
      });
      // The other's choice is drawn afresh each time, so no tree can grow below it.
      const bool together = game.position().turn() == Turn::both;
      game.play(gather_move(game.position().turn(), [&](Side side) {
        return side == move.side() ? move.pick() : random_.pick(game.choices(side));
      }));
      if (const Tree::Node& reached = tree[path_.back()];
          !together && reached.visits > 0 && reached.children == 0 &&
          game.position().turn() != Turn::both && tree.size() < most_tree_nodes) {
        expand(tree, path_.back(), game.legal_moves());
      }
    }
    tree.visit(path_);
    tree.credit(path_, play_out(game));
  }

  double play_out(Game& game) {
    for (std::size_t moves = 0; moves < longest_playout && !game.is_over(); ++moves) {
      game.play(random_.pick(game.legal_moves()));
    }
    return (1 + std::clamp(engine::south_value_of(game), -1, 1)) / 2.0;
  }

  Limits limits_;
  engine::Random random_{0};
  Tree::Path path_;
};

}  // namespace

MakePlayer mcts_player(const Limits& limits) {
  return own_player<MctsPlayer>(limits);
}

}  // namespace mancala
