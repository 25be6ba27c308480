#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "proof/solver.hpp"

namespace mancala::engine {

/// The moves of one position, with bounds on what each is worth to the player who makes it. It says
/// which questions are still open, and any method of proof may answer them.
class Ledger {
 public:
  struct Entry {
    Move move;
    Bounds value;
  };
  /// How much must be known before no question is open.
  enum class Aim : std::uint8_t { winner, margin };

  Ledger(const Game& game, const Problem& problem, const Budget& budget);

  /// Whether values are only 1 for a win, 0 for a draw and -1 for a loss.
  [[nodiscard]] bool counts_wins() const { return counts_wins_; }
  [[nodiscard]] std::vector<Entry>& entries() { return entries_; }

  /// The part of an entry's bounds that is worth narrowing. It is exact if none is.
  [[nodiscard]] Bounds doubt(const Entry& entry, Aim aim) const;
  /// Whether the position's upper bound could only fall if this entry's did, or every value is
  /// wanted.
  [[nodiscard]] bool caps(const Entry& entry, Aim aim) const;
  [[nodiscard]] bool is_done(Aim aim) const;

  /// Takes in what a table proves, of the position and of each move.
  void consult(const EndgameTable& table, Game game);
  /// Takes in bounds that were proved by looking `depth` moves ahead.
  void narrow(Entry& entry, Bounds proved, int depth = 1);

  [[nodiscard]] Solution solution() const;
  /// Tells the problem's listener. Call it on the caller's thread.
  void report() const;

 private:
  [[nodiscard]] Bounds value() const;
  [[nodiscard]] Bounds best_of_moves() const;

  Side mover_;
  const Problem* problem_;
  const Budget* budget_;
  bool counts_wins_;
  std::vector<Entry> entries_;
  Bounds known_{-max_seeds, max_seeds};  ///< Of the position, whichever move it takes.
  bool found_move_ = false;
  std::optional<int> within_;
};

/// Keeps only whether each bound is a win, a draw or a loss.
inline Bounds signs_of(Bounds bounds) {
  return {std::clamp(bounds.lower, -1, 1), std::clamp(bounds.upper, -1, 1)};
}

}  // namespace mancala::engine
