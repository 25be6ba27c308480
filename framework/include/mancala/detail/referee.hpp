#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <mancala/board/move.hpp>
#include <mancala/detail/end.hpp>
#include <mancala/detail/observers.hpp>
#include <mancala/policies/hooks.hpp>
#include <mancala/rules/traits.hpp>

namespace mancala::detail {

/// The boards that follow each legal move, in the order of the moves' names. It always has room for
/// one move from each pit. Reuse one to spare its memory.
struct Children {
  struct Child {
    Board board;
    Move move{Side::south, 0};
    End end = End::none;
  };

  std::vector<Child> room = std::vector<Child>(max_pits_a_side);
  std::size_t count = 0;
  std::size_t extra_work = 0;  ///< What very long moves cost, in nodes of a search.

  void add(const Board& board, Move move, End end) {
    room.resize(std::max(room.size(), count + 1));
    room[count++] = {board, move, end};
  }
  Child& operator[](std::size_t index) { return room[index]; }
  const Child& operator[](std::size_t index) const { return room[index]; }
  [[nodiscard]] const Child* begin() const { return room.data(); }
  [[nodiscard]] const Child* end() const { return room.data() + count; }
};

/// A game's rules on one size of board, with their type erased. Safe to share between threads.
/// It has no memory of earlier positions: callers notice a repetition. A recorder may be null.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  [[nodiscard]] virtual Traits traits() const = 0;
  [[nodiscard]] virtual std::vector<std::string> describe() const = 0;
  [[nodiscard]] virtual std::vector<MarkInfo> marks() const = 0;
  /// For a pit or a store; nothing if it starts closed.
  [[nodiscard]] virtual std::optional<int> starting_seeds(Spot spot) const = 0;
  [[nodiscard]] virtual char first_turn_mark() const = 0;
  [[nodiscard]] virtual std::string closed_pit_fault(const Board& board) const = 0;
  /// The next round's board with its starter to move; after a draw, the mover of `last`.
  [[nodiscard]] virtual std::optional<Board> next_round(const Board& last,
                                                        Side last_starter) const = 0;

  /// Whether every legal move on this board is just one of the `playable` pits.
  [[nodiscard]] virtual bool is_plain(const Board& board) const = 0;
  [[nodiscard]] virtual PitSet playable(const Board& board) const = 0;
  /// Why a move from a filled pit is illegal.
  [[nodiscard]] virtual std::string why_not(const Board& board, Move move) const = 0;

  /// Applies the ending to a position from outside.
  virtual End settle(Board& board, Recorder* recorder) const = 0;
  /// Plays a legal move.
  virtual End play(Board& board, Move move, Recorder* recorder) const = 0;
  /// Whether the game goes on even if this board has occurred before.
  [[nodiscard]] virtual bool may_repeat(const Board& board) const = 0;
  [[nodiscard]] virtual Ruling on_repetition() const = 0;
  End end_by_repetition(Board& board, Recorder* recorder) const;

  /// On an open, unmarked board with seeds in both rows: the pit of the other row, if any, on which
  /// the move from a filled pit depends, besides that row's total. Nothing if it may depend on
  /// more.
  [[nodiscard]] virtual std::optional<PitSet> watched(const Board& board, Place pit) const = 0;

  /// Plays every legal move of a settled, unfinished board on which one player is to move.
  virtual void expand(const Board& board, Children& children) const = 0;
};

}  // namespace mancala::detail
