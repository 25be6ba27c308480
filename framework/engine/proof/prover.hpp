#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <vector>

#include <mancala/detail/referee.hpp>

#include "evaluation/evaluation.hpp"
#include "proof/proof_ordering.hpp"
#include "proof/proof_table.hpp"
#include "proof/rehearsal.hpp"
#include "resources/budget.hpp"
#include "tables/endgame_table.hpp"

namespace mancala::engine {

/// Proves bounds by null-window search to the end of the game, where no position can repeat and
/// `pits_decide_the_winner`. It plays on past a majority, so it must then be asked only who wins.
/// Values are the mover's future gain in seeds, so boards that differ only in their stores are one.
class Prover {
 public:
  /// What the threads of one proof have in common.
  struct Shared {
    const detail::Referee* referee;
    Evaluation evaluation;
    const EndgameTable* endgames;  ///< May be null.
    ProofTable table;
    Budget* budget;
    int threads;
    /// Set when one thread has answered the question in hand.
    std::atomic<bool> answered = false;
    /// The keys that threads are working on, so that the others turn to something else first.
    std::array<std::atomic<std::uint64_t>, 4096> busy{};
  };

  /// Every board that it is asked about must follow from `root`.
  Prover(Shared& shared, const Board& root);
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  ~Prover() = default;

  /// Whether the mover can gain at least `target`: returns a lower bound if that is at least
  /// `target`, and otherwise an upper bound. Returns nothing if it was stopped.
  std::optional<int> test(const Board& board, int target);

 private:
  /// A move, and where to look for what is known of the board that it leads to.
  struct Candidate {
    ProofTable::Key key{};
    const std::int8_t* entry = nullptr;  ///< In the endgame table, if it is there.
    int gain = 0;                        ///< The move's own, for the player who makes it.
    int seeds =
        0;  ///< In play; on a marked board, more than any table covers or any swap could gain.
    int priority = 0;
    bool again = false;

    /// Turns the child's future gain into the mover's.
    [[nodiscard]] Bounds worth(Bounds future) const {
      return again ? Bounds{gain + future.lower, gain + future.upper}
                   : Bounds{gain - future.upper, gain - future.lower};
    }
    /// Turns the mover's target into the child's.
    [[nodiscard]] int target_after(int target) const {
      return again ? target - gain : gain - target + 1;
    }
  };

  /// A board whose moves have been played, and the question that is asked of it.
  struct Node {
    const Board* board = nullptr;
    detail::Children children;
    std::vector<Candidate> moves;
    std::vector<std::uint32_t> open;  ///< The moves whose worth is not yet known.
    std::size_t count = 0;            ///< Of those.
    int target = 0;
    int best = 0;  ///< The best bound among the other moves.

    [[nodiscard]] bool is_settled() const { return best >= target || count == 0; }
  };

  [[nodiscard]] Bounds known(const Candidate& move) const;
  [[nodiscard]] ProofTable::Key key_of(const Board& board) const;
  void open(const Board& board, int target, Node& node) const;
  void consult_tables(Node& node) const;
  void order(Node& node, int height) const;
  void rehearse(Node& node);
  bool count_node();
  void defer_busy_moves(Node& node, std::size_t first) const;
  int search(Node& node, const Candidate& self, std::size_t ply);
  void try_moves(Node& node, const Candidate& self, std::size_t ply);
  [[nodiscard]] std::atomic<std::uint64_t>& busy_slot(const Candidate& move) const;

  Shared* shared_;
  ProofOrdering ordering_;
  std::optional<Rehearsal> rehearsal_;  ///< Only where seeds steadily leave play.
  Numbering numbering_;
  int closure_bits_;  ///< How much of a key says which pits are closed.
  bool ignores_majority_;
  int endgame_seeds_;
  int keyed_seeds_;  ///< Boards with more have no number, and are not remembered.
  std::vector<std::unique_ptr<Node>> levels_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace mancala::engine
