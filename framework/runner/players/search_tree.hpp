#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <mancala/board/side.hpp>

namespace mancala::runner {

/// The tree of a Monte Carlo search. An `Edge` is a choice, and has the `side` that makes it.
template <class Edge>
class SearchTree {
 public:
  static constexpr std::size_t root = 0;

  struct Node {
    Edge edge;
    double points = 0;  ///< Of the player who made the choice: 1 for each win.
    double visits = 0;
    std::size_t first_child = 0;
    std::size_t children = 0;
  };
  /// From the root down.
  using Path = std::vector<std::size_t>;

  explicit SearchTree(const Edge& to_root) : nodes_{{to_root}} {}

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  Node& operator[](std::size_t node) { return nodes_[node]; }
  [[nodiscard]] std::span<const Node> children_of(std::size_t node) const {
    return std::span(nodes_).subspan(nodes_[node].first_child, nodes_[node].children);
  }

  void expand(std::size_t node, const std::vector<Edge>& edges) {
    nodes_[node].first_child = nodes_.size();
    nodes_[node].children = edges.size();
    for (const Edge& edge : edges) {
      nodes_.push_back({edge});
    }
  }

  /// Adds to the path the child of its end that has the most promise, and returns that choice.
  const Edge& descend(Path& path, const auto& promise) const {
    const Node& parent = nodes_[path.back()];
    const auto children = children_of(path.back());
    const auto best = std::ranges::max_element(children, {}, promise);
    path.push_back(parent.first_child + static_cast<std::size_t>(best - children.begin()));
    return best->edge;
  }

  /// Until it is credited, a visit counts as a loss, which sends the next one another way.
  void visit(const Path& path) {
    for (const std::size_t node : path) {
      nodes_[node].visits += 1;
    }
  }
  void credit(const Path& path, double souths_points) {
    for (const std::size_t node : path) {
      nodes_[node].points +=
          nodes_[node].edge.side() == Side::south ? souths_points : 1 - souths_points;
    }
  }

 private:
  std::vector<Node> nodes_;
};

}  // namespace mancala::runner
