#pragma once

#include <optional>
#include <vector>

#include <mancala/detail/history.hpp>
#include <mancala/detail/referee.hpp>

#include "evaluation/evaluation.hpp"
#include "resources/budget.hpp"
#include "search/search_table.hpp"
#include "tables/guarantees.hpp"

namespace mancala::engine {

/// Seeks a way for one player to force a final value within some number of moves, in any game. It
/// counts every doubt against that player, so what it finds is proved. Values are as in a `Ledger`.
///
/// Where positions repeat, a proof is reused on another path only if it relies on no repetition.
/// Were such a proof to pass through an earlier position of that path, the player could have begun
/// it there.
class Seeker {
 public:
  /// What the threads of one proof have in common.
  struct Shared {
    const Game* game;
    Evaluation evaluation;
    const EndgameTable* endgames;  ///< May be null.
    SearchTable table;
    Budget* budget;
    bool counts_moves;  ///< No line of a proof may be longer than the depth asked for.
  };

  /// A hasty one does not try again where it has failed by another path. It sees much further, and
  /// may miss a proof that needs a repetition.
  Seeker(Shared& shared, bool is_hasty);

  /// A value of at least `target` that `side` can force after the move, if it finds one.
  std::optional<int> reach(Move move, Side side, int target, int depth);

 private:
  /// The least that our side gets.
  struct Shown {
    int value;
    bool rests_on_path;
  };
  /// A move, and what is known of it without looking further.
  struct Step {
    const detail::Children::Child* child;
    Bounds value;
    bool is_fresh;  ///< No earlier position can come again.
    bool rests_on_path = false;
    int priority = 0;
  };
  struct Level {
    detail::Children children;
    std::vector<Step> open;
  };

  [[nodiscard]] Bounds final_value(const Board& board, Winner winner) const;
  [[nodiscard]] Step look(const Board& parent, const detail::Children::Child& child,
                          const Spoilage& spoilage) const;
  [[nodiscard]] bool is_settled(const Step& step) const {
    return step.value.lower >= target_ || step.value.upper < target_;
  }
  [[nodiscard]] int priority_of(const Step& step, Side mover, int depth) const;
  [[nodiscard]] std::optional<Shown> answer_of(const SearchTable::Entry& entry, const Step& step,
                                               int depth) const;
  Shown search(const Step& step, const Spoilage& spoilage, int depth);
  Shown try_moves(const Board& board, const Spoilage& spoilage, int depth, std::uint32_t& best);

  Shared* shared_;
  const detail::Referee* referee_;
  Board root_;
  Traits traits_;
  bool is_hasty_;
  Spoilage root_spoilage_;
  Side side_ = Side::south;
  int target_ = 0;
  detail::History path_{1024};
  std::vector<Level> levels_;
  std::uint64_t unpaid_nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace mancala::engine
