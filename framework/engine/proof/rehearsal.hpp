#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <mancala/detail/referee.hpp>

#include "proof/proof_ordering.hpp"

namespace mancala::engine {

/// A small copy of a long proof, which ends each line with a guess once a few seeds have left play.
/// It foretells whether a move will succeed, and how much work the real proof will be.
class Rehearsal {
 public:
  /// Below this many seeds above the endgame table, a proof is too short to repay one.
  static constexpr int least_height = 13;

  /// `count_node` is called for each node, and returns whether to stop.
  Rehearsal(const detail::Referee& referee, ProofOrdering ordering,
            std::function<bool()> count_node)
      : referee_(&referee), ordering_(std::move(ordering)), count_node_(std::move(count_node)) {}

  /// Turns to another board, and the question whether its mover can gain `target`.
  void begin(const Board& board, int target, int height);
  /// What to add to the priority of one of its moves. It is quickest if the best come first.
  int merit(const detail::Children::Child& child);

 private:
  struct Step {
    int priority = 0;
    int gain = 0;  ///< In hundredths of a seed, as every value here is.
    bool again = false;
  };
  struct Level {
    detail::Children children;
    std::vector<Step> steps;
    std::vector<std::uint32_t> order;
  };

  static Step step_to(const Board& child, const Board& board);
  [[nodiscard]] std::optional<bool> settles(const detail::Children::Child& child, Step step,
                                            int wanted) const;
  bool follow(const Board& child, Step step, int wanted, std::size_t ply);
  bool can_gain(const Board& board, int wanted, std::size_t ply);

  const detail::Referee* referee_;
  ProofOrdering ordering_;
  std::function<bool()> count_node_;
  std::vector<std::unique_ptr<Level>> levels_;
  Board board_;
  int wanted_ = 0;
  int horizon_ = 0;  ///< The seeds in play at which a line ends.
  std::int64_t most_nodes_ = 0;
  std::int64_t nodes_ = 0;
};

}  // namespace mancala::engine
