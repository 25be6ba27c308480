#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <mancala/board/move.hpp>
#include <mancala/board/winner.hpp>
#include <mancala/detail/history.hpp>
#include <mancala/game/variant.hpp>
#include <mancala/rules/event.hpp>

namespace mancala {

namespace detail {
class Recorder;
}  // namespace detail

/// One game of any length: its moves, undo and redo, and the rule on repetition.
/// A call that throws `InputError` changes nothing.
class Game {
 public:
  explicit Game(const Variant& variant) : Game(variant, variant.start()) {}
  /// The ending is applied to `start`, so the game may be over at once. Throws `InputError`.
  Game(Variant variant, const Position& start);

  [[nodiscard]] const Variant& variant() const { return variant_; }
  /// As it was given, before the ending was applied.
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] Position position() const { return Position(history_.back()); }
  /// The position after the first `count` moves.
  [[nodiscard]] Position position_after(std::size_t count) const;
  /// Whether the board is that of any position so far.
  [[nodiscard]] bool has_passed(const Board& board) const { return history_.contains(board); }
  [[nodiscard]] std::span<const Move> moves() const { return std::span(moves_).first(played()); }
  /// The moves that `redo` would play, in order.
  [[nodiscard]] std::span<const Move> undone() const { return std::span(moves_).subspan(played()); }

  [[nodiscard]] bool is_over() const { return winner_.has_value(); }
  /// Nothing until the game is over.
  [[nodiscard]] std::optional<Winner> winner() const { return winner_; }

  /// The pits that `side` may choose now, from that side's view.
  [[nodiscard]] PitSet playable(Side side) const;
  /// In the order of their names.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  /// What `side` may choose now: the legal moves or, when both choose at once, their part in them.
  [[nodiscard]] const std::vector<Pick>& choices(Side side) const& { return choices_[side]; }
  [[nodiscard]] std::vector<Pick> choices(Side side) && { return std::move(choices_[side]); }
  /// Why that may not be chosen now, or nothing if it may.
  [[nodiscard]] std::optional<std::string> why_not(Pick choice) const;
  /// Reads one choice of `side`, as in a list, but on two rows in either case. Throws `InputError`
  /// if it is no move or an illegal one.
  [[nodiscard]] Pick read_choice(std::string_view text, Side side) const;

  /// Throws `InputError` if the move is illegal. On four rows, a pit alone goes the first legal
  /// way.
  void play(Move move);
  /// Plays a list such as `CFa`, `Cd, a`, `3 6` or `76(10) 98`. Throws an `InputError` that names
  /// the move at fault.
  void play(std::string_view moves);
  /// Each returns false if there is no such move. A new move forgets those that were undone.
  bool undo();
  bool redo();

  /// What happened in move number `count`, from 1; for 0, what the ending did to the start.
  [[nodiscard]] Events events_of(std::size_t count) const;
  /// What would happen in a move. Throws `InputError` if it is illegal.
  [[nodiscard]] Events preview(Move move) const;
  /// The same for one player's choice; when both choose at once, if the other hand kept still.
  [[nodiscard]] Events preview_alone(Pick choice) const;

 private:
  [[nodiscard]] std::size_t played() const { return history_.size() - 1; }
  /// The legal choice that it means, as the game lists it; null if there is none.
  [[nodiscard]] const Pick* find(Pick choice) const;
  /// The move as the game would list it. Throws `InputError`.
  [[nodiscard]] Move checked(Move move) const;
  std::optional<Winner> advance(Board& board, Move move, detail::Recorder* recorder) const;
  void list_moves();
  void push(Move move);

  Variant variant_;
  const detail::Referee* referee_;
  Position start_;
  detail::History history_;
  std::vector<Move> moves_;
  std::optional<Winner> winner_;
  BySide<std::vector<Pick>> choices_;
};

}  // namespace mancala
