#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <mancala/board/board.hpp>
#include <mancala/board/move.hpp>
#include <mancala/board/winner.hpp>

namespace mancala::detail {

/// The boards that follow each legal move, in the order of the moves' names. It always has room for
/// one move from each pit. Reuse one to spare its memory.
struct Children {
  struct Child {
    Board board;
    Move move{Side::south, 0};
    std::optional<Winner> end;
  };

  std::vector<Child> room = std::vector<Child>(max_pits_a_side);
  std::size_t count = 0;
  std::size_t extra_work = 0;  ///< What very long moves cost, in nodes of a search.

  Child& add() {
    if (count == room.size()) {
      room.resize(2 * count);
    }
    return room[count++];
  }
  Child& operator[](std::size_t index) { return room[index]; }
  const Child& operator[](std::size_t index) const { return room[index]; }
  [[nodiscard]] const Child* begin() const { return room.data(); }
  [[nodiscard]] const Child* end() const { return room.data() + count; }
};

/// Plays moves in silence, on a settled, unfinished board on which one player is to move.
class Kernel {
 public:
  Kernel() = default;
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;
  virtual ~Kernel() = default;

  /// Replaces `picks` with the legal ones, in the order of their names.
  virtual void list(const Board& board, std::vector<Pick>& picks) const = 0;
  /// Plays a legal one.
  virtual std::optional<Winner> play(Board& board, Pick pick) const = 0;
  /// Plays every legal one.
  virtual void expand(const Board& board, Children& children) const = 0;
};

}  // namespace mancala::detail
