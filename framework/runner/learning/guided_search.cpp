#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/learning/mcts.hpp>

#include "players/search_tree.hpp"
#include "resources/random.hpp"

namespace mancala::learning {
namespace {

struct Step {
  int action = 0;
  Side chooser{};
  bool is_awaited = false;  ///< The position that it leads to is being evaluated.
  double prior = 0;
  double value = 0;  ///< Of that position, for the player who acts there.

  [[nodiscard]] Side side() const { return chooser; }
};

using StepTree = runner::SearchTree<Step>;

double souths_points(Side side, double value) {
  return (1 + (side == Side::south ? value : -value)) / 2;
}

/// Scales weights to add up to 1. If all are 0, they become equal.
void normalise(std::vector<Step>& steps) {
  double total = 0;
  for (const Step& step : steps) {
    total += step.prior;
  }
  for (Step& step : steps) {
    step.prior = total > 0 ? step.prior / total : 1 / static_cast<double>(steps.size());
  }
}

class GuidedSearch {
 public:
  GuidedSearch(std::span<const Stage> games, const MctsOptions& options)
      : options_(options),
        observer_(games.front().origin().variant()),
        actions_(games.front().action_count()),
        random_(options.seed) {
    for (const Stage& game : games) {
      if (game.origin().variant() != games.front().origin().variant()) {
        throw InputError("the games of one search must have the same rules");
      }
      searches_.push_back({game.without_secret()});
    }
  }

  /// Walks down each tree to the positions that are to be evaluated next. Returns false once there
  /// are none.
  bool gather() {
    leaves_.clear();
    observations_.clear();
    const auto most = static_cast<std::size_t>(
        options_.leaves.value_or(std::clamp(options_.simulations / 25, 1, 8)));
    for (Search& search : searches_) {
      // The root's own evaluation is a visit, but no simulation.
      for (const std::size_t before = leaves_.size();
           !search.root.winner() && leaves_.size() - before < most &&
           search.tree[StepTree::root].visits <= options_.simulations && walk(search);) {
      }
    }
    return !leaves_.empty();
  }

  [[nodiscard]] std::span<const std::int16_t> observations() const { return observations_; }

  void learn(const Evaluation& evaluation) {
    if (evaluation.priors.size() != leaves_.size() * actions_ ||
        evaluation.values.size() != leaves_.size()) {
      throw InputError(
          fmt::format("an evaluation has {} priors and one value for each observation", actions_));
    }
    for (std::size_t index = 0; const Leaf& leaf : leaves_) {
      grow(leaf, std::span(evaluation.priors).subspan(index * actions_, actions_),
           evaluation.values[index]);
      ++index;
    }
  }

  [[nodiscard]] std::vector<std::int64_t> visits() const {
    std::vector<std::int64_t> counts(searches_.size() * actions_);
    for (std::size_t first = 0; const Search& search : searches_) {
      for (const StepTree::Node& child : search.tree.children_of(StepTree::root)) {
        counts[first + static_cast<std::size_t>(child.edge.action)] = std::llround(child.visits);
      }
      first += actions_;
    }
    return counts;
  }

 private:
  struct Search {
    Stage root;
    StepTree tree{Step()};
  };
  struct Leaf {
    StepTree* tree;
    StepTree::Path path;
    Side player;
    std::uint32_t mask;
  };

  /// Returns false, and counts nothing, if it comes to a position that is awaited already.
  bool walk(Search& search) {
    StepTree& tree = search.tree;
    Stage stage = search.root;
    for (path_.assign(1, StepTree::root); tree[path_.back()].children > 0;) {
      const StepTree::Node& parent = tree[path_.back()];
      const double weight = options_.exploration * std::sqrt(parent.visits);
      // A step that has not been tried is taken to keep the position's value.
      const auto promise = [&](const StepTree::Node& child) {
        return (child.visits == 0 ? parent.edge.value : 2 * child.points / child.visits - 1) +
               weight * child.edge.prior / (1 + child.visits);
      };
      stage.step(tree.descend(path_, promise).action);
    }
    if (const auto winner = stage.winner()) {
      tree.visit(path_);
      tree.credit(path_, souths_points(Side::south, result_for(Side::south, *winner)));
      return true;
    }
    if (std::exchange(tree[path_.back()].edge.is_awaited, true)) {
      return false;
    }
    tree.visit(path_);
    leaves_.push_back({&tree, path_, stage.player(), stage.mask()});
    observations_.resize(observations_.size() + observer_.width());
    observer_.write(stage.scene(), stage.player(),
                    std::span(observations_).last(observer_.width()).data());
    return true;
  }

  void grow(const Leaf& leaf, std::span<const float> priors, float value) {
    constexpr float rounding = 1e-3F;
    if (std::isnan(value) || std::abs(value) > 1 + rounding) {
      throw InputError(fmt::format("a value must be from -1 to 1, and not {}", value));
    }
    steps_.clear();
    for (std::uint32_t rest = leaf.mask; rest != 0; rest &= rest - 1) {
      const int action = std::countr_zero(rest);
      const float prior = priors[static_cast<std::size_t>(action)];
      if (!std::isfinite(prior) || prior < 0) {
        throw InputError(
            fmt::format("a prior must be 0 or more, and not {}; logits need a softmax", prior));
      }
      steps_.push_back({action, leaf.player, false, prior});
    }
    normalise(steps_);
    if (leaf.path.size() == 1 && options_.noise > 0) {
      add_noise();
    }
    (*leaf.tree)[leaf.path.back()].edge.value = value;
    leaf.tree->expand(leaf.path.back(), steps_);
    leaf.tree->credit(leaf.path, souths_points(leaf.player, value));
  }

  /// Dirichlet noise whose alpha is 1, which suits a choice among a handful of pits.
  void add_noise() {
    std::vector<Step> drawn = steps_;
    for (Step& step : drawn) {
      step.prior = -std::log1p(-random_.fraction());
    }
    normalise(drawn);
    for (std::size_t index = 0; index < drawn.size(); ++index) {
      steps_[index].prior = std::lerp(steps_[index].prior, drawn[index].prior, options_.noise);
    }
  }

  MctsOptions options_;
  Observer observer_;
  std::size_t actions_;
  engine::Random random_;
  std::vector<Search> searches_;
  std::vector<Leaf> leaves_;
  std::vector<std::int16_t> observations_;
  // These two are kept only for their memory.
  StepTree::Path path_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<std::int64_t> mcts(std::span<const Stage> games, const Evaluate& evaluate,
                               const MctsOptions& options) {
  if (games.empty()) {
    return {};
  }
  GuidedSearch search(games, options);
  while (search.gather()) {
    search.learn(evaluate(search.observations()));
  }
  return search.visits();
}

}  // namespace mancala::learning
