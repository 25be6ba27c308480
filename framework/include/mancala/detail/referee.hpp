#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/board/move.hpp>
#include <mancala/rules/event.hpp>
#include <mancala/rules/traits.hpp>

namespace mancala::detail {

/// The boards that follow each legal move, in the order of the pits.
struct Children {
  std::array<Board, max_pits> boards;
  std::array<std::uint8_t, max_pits> pits{};
  std::array<bool, max_pits> over{};
  std::size_t count = 0;
};

/// A game's rules on one size of board, with their type erased. Safe to share between threads.
/// It has no memory of earlier positions: callers notice a repetition. `events` may be null.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  [[nodiscard]] virtual Traits traits() const = 0;
  [[nodiscard]] virtual std::vector<std::string> describe() const = 0;
  [[nodiscard]] virtual int starting_seeds(Side side, int pit) const = 0;
  [[nodiscard]] virtual std::string_view closed_pit_fault(const Board& board) const = 0;
  /// The next round's board with its starter to move; after a draw, the mover of `last`.
  [[nodiscard]] virtual std::optional<Board> next_round(const Board& last) const = 0;

  [[nodiscard]] virtual PitSet playable(const Board& board) const = 0;
  [[nodiscard]] virtual std::string why_unplayable() const = 0;

  /// Applies the ending to a position from outside. Returns whether the game is over.
  virtual bool settle(Board& board, Events* events) const = 0;
  /// Plays a legal move. Returns whether the game is over.
  virtual bool play(Board& board, Move move, Events* events) const = 0;
  virtual void end_by_repetition(Board& board, Events* events) const = 0;
  /// Plays every legal move of a settled, unfinished board on which one player is to move.
  virtual void expand(const Board& board, Children& children) const = 0;
};

}  // namespace mancala::detail
