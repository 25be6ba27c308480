#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include <mancala/detail/referee.hpp>
#include <mancala/game/game.hpp>

#include "evaluation/evaluation.hpp"
#include "evaluation/standing.hpp"
#include "resources/budget.hpp"
#include "search/search_table.hpp"
#include "tables/endgame_table.hpp"
#include "tables/guarantees.hpp"

namespace mancala::engine {

/// A final margin in hundredths of a seed. Where play does not turn on the margin alone, a game
/// that is seen to be won is worth `win_bonus` more, so that no guess outweighs it. Where
/// the rules name the winner, the hundredths of a win count down with the moves that it takes.
struct Score {
  static constexpr int win_bonus = 100'000;
  static constexpr int infinite = 2 * win_bonus;

  int value = 0;
  bool proved = false;  ///< It rests on no guess.

  [[nodiscard]] Score operator-() const { return {-value, proved}; }
  [[nodiscard]] bool is_decided() const { return std::abs(value) > win_bonus; }
  [[nodiscard]] double seeds() const {
    const int whole_seeds = (value > 0 ? value - win_bonus : value + win_bonus) / seed_value;
    return is_decided() ? whole_seeds : static_cast<double>(value) / seed_value;
  }
  [[nodiscard]] Value published() const {
    return {seeds(), proved, is_decided() || (proved && value != 0)};
  }
};

/// What a search knows besides the rules.
struct Knowledge {
  Evaluation evaluation{};
  std::shared_ptr<const EndgameTable> endgames{};
};

/// One thread's principal-variation search.
class AlphaBeta {
 public:
  static constexpr int max_depth = max_search_depth;

  /// Values at or below `alpha` come back as upper bounds, and at or above `beta` as lower bounds.
  struct Window {
    int alpha = -Score::infinite;
    int beta = Score::infinite;

    [[nodiscard]] bool is_null() const { return beta == alpha + 1; }
    [[nodiscard]] bool is_decided() const { return std::abs(alpha) >= Score::win_bonus; }
  };

  AlphaBeta(const Game& game, const Knowledge& knowledge, SearchTable& table, Budget& budget);

  /// The worth to `side` of a board that follows the game's position, looking `depth` moves past
  /// it. The result means nothing once `stopped`, which never happens at depth 0.
  Score after(const Board& child, std::optional<Winner> end, Side side, int depth, Window window);

  [[nodiscard]] bool stopped() const { return stopped_; }
  /// Passes the nodes that are not yet counted to the budget.
  void settle_up();
  /// Whether the board would repeat a position of the game.
  [[nodiscard]] bool has_seen(const Board& board) const {
    return has_seen(board, detail::Access::lanes(board).hash());
  }
  /// The best move that is known for a board.
  [[nodiscard]] std::optional<Move> best_move(const Board& board) const;

 private:
  struct Node {
    const Board* board;
    int depth;
    bool fresh;         ///< No earlier position can come again, because a store has just changed.
    std::uint64_t key;  ///< Only if a table or the history needs it.
  };

  static constexpr int unevaluated = -2 * Score::infinite;

  struct Candidate {
    const detail::Children::Child* child = nullptr;
    int value = unevaluated;  ///< The guess for the child's mover.
    int priority = 0;
  };

  struct Level {
    detail::Children children;
    std::vector<Candidate> moves;
    std::vector<std::int64_t> ranks;  ///< The higher goes first. Each ends in its move's index.
  };

  /// What the moves that a node has tried come to.
  struct Tally {
    Window window;
    std::uint32_t move;  ///< As a `PickCode`.
    Score best{-Score::infinite, true};

    /// Returns whether the score is the first so high within the window.
    bool add(Score score);
    [[nodiscard]] bool is_cut() const { return best.value >= window.beta; }
  };

  [[nodiscard]] int lead(const Board& board) const { return lead_of(traits_, board); }
  [[nodiscard]] bool has_seen(const Board& board, std::uint64_t hash) const {
    return history_.contains(board, hash) ||
           (long_game_ != nullptr && long_game_->has_passed(board));
  }
  [[nodiscard]] bool is_in_table(const Board& board) const;
  [[nodiscard]] std::optional<Score> consult_guarantees(const Node& node, Window window) const;
  [[nodiscard]] int final_value(int margin) const;
  [[nodiscard]] int final_value(std::optional<Winner> end, const Board& board) const;
  [[nodiscard]] int guess(const Board& board) const;
  [[nodiscard]] std::uint64_t key_of(const Board& board) const;
  static Score recall(const SearchTable::Entry& entry, const Node& node);
  [[nodiscard]] bool settles(const SearchTable::Entry& entry, const Node& node,
                             Window window) const;
  void remember(const Node& node, Window window, const Tally& tally);
  [[nodiscard]] Candidate consider(const Node& node, const detail::Children::Child& child) const;

  Score visit(const Board& parent, const Candidate& move, int depth, Window window);
  Score evaluate(const Node& node, const Candidate& move, Window window);
  Score try_later_move(const Node& node, const Candidate& move, Window window);
  Score search(const Node& node, Window window);
  void try_other_moves(const Node& node, std::uint32_t tried, Tally& tally);
  void try_moves(const Node& node, Tally& tally);

  const detail::Referee* referee_;
  Traits traits_;
  bool margin_only_;

  Evaluation evaluation_;
  bool selective_;
  const EndgameTable* endgames_;
  SearchTable* table_;
  Budget* budget_;
  Board root_;
  detail::History history_{1024};
  const Game* long_game_ = nullptr;  ///< Set if too much of its past can return to copy it all.
  Spoilage spoilage_;  ///< By the positions on the way here that have as many seeds in play.
  std::vector<Level> levels_;
  std::uint64_t batch_;
  std::uint64_t unpaid_nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace mancala::engine
