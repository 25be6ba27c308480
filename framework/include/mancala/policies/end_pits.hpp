#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mancala/policies/questions.hpp>

namespace mancala {

// Four-row games in which captured seeds come back in at an end of the front row.

struct EndPitCapture {
  static constexpr Axis axis = Axis::capture;

  /// The way in which seeds that were captured at `pit` must go, if it is near an end.
  static std::optional<Way> forced_way(const Board& board, Place pit) {
    if (pit.pit() < 2 || pit.pit() >= board.columns() - 2) {
      return 2 * pit.pit() < board.columns() ? Way::backward : Way::forward;
    }
    return std::nullopt;
  }
  /// The opponent's pits that the mover's next move could capture first.
  static PitSet prey(const Board& board);

  static std::optional<NextStep> after_handful(const Board& board, const HandState& hand) {
    const Place pit = hand.place;
    const bool first = hand.handfuls == 1;
    if (!(first ? hand.handful < board.pits() : hand.captured > 0) ||
        pit.pit() >= board.columns() || board.at(pit) < 2 || board.at(board.facing(pit)) == 0) {
      return std::nullopt;
    }
    // With a seed from the store there is no direction to keep, so the choice names the end.
    const Way way =
        forced_way(board, pit).value_or(first && hand.from_store ? opposite(hand.way) : hand.way);
    return NextStep::resow(board.facing(pit),
                           {Place::own(way == Way::backward ? 0 : board.columns() - 1), way, true},
                           phrase("captured seeds come back in at an end pit"));
  }
  static Judgement judge(const Board& before, const MoveResult& result) {
    const bool wrong_end = result.hand.from_store && result.hand.captured > 0 &&
                           forced_way(before, result.hand.chosen) == result.move.way();
    return wrong_end ? Judgement::forbid(phrase("a capture so near an end is sown from that end"))
                     : Judgement::allow();
  }
  static std::string describe();
};

struct Block {
  static constexpr Axis axis = Axis::legality;
  static constexpr char mark = 't';

  bool is_duty =
      false;  ///< The pit stays marked for one more move, which must capture it if it can.

  [[nodiscard]] std::vector<MarkInfo> marks(const Board& board) const {
    return {{mark, phrase("blocked"), is_duty ? board.front_rows() : board.front_rows().own()}};
  }
  static bool holds(const Board& board, Place pit) {
    return board.has_marks() && board.marked(mark).contains(pit);
  }
  [[nodiscard]] PitSet marked_after_move(const Board& board, const HandState& hand) const;
  static std::optional<NextStep> after_handful(const Board& board, const HandState& hand) {
    return holds(board, hand.place)
               ? std::optional(NextStep::stop(phrase("a blocked pit ends the move")))
               : std::nullopt;
  }
  [[nodiscard]] Judgement judge(const Board& before, const MoveResult& result) const {
    if (holds(before, result.hand.chosen)) {
      return Judgement::forbid(phrase("it is blocked"));
    }
    const PitSet due = is_duty ? before.marked(mark).opponent() : PitSet();
    const bool shirks = !due.empty() &&
                        !result.hand.captured_at.contains(before.facing(*due.begin())) &&
                        !(due & EndPitCapture::prey(before)).empty();
    return shirks ? Judgement::forbid(phrase("you must capture the pit that you blocked"))
                  : Judgement::allow();
  }

  [[nodiscard]] std::string describe() const;
  static Settings<Block> settings() {
    return {on_or_off("duty", &Block::is_duty,
                      "whoever blocked a pit must then capture it if they can",
                      "a blocked pit need not be captured")};
  }
};

struct FrontRowFirst {
  static constexpr Axis axis = Axis::legality;
  static constexpr bool ignores_stores = true;

  static Judgement judge(const Board& before, const MoveResult& result) {
    const Place pit = result.hand.chosen;
    const PitSet row = before.front_rows().own();
    const PitSet front = before.filled() & row;
    if (result.hand.captured > 0) {
      return Judgement::allow();
    }
    if (front == pit && !row.contains(before.along(pit, result.move.way()))) {
      return Judgement::forbid(phrase("it would empty your front row"));
    }
    const PitSet blocked = before.has_marks() ? before.marked(Block::mark) : PitSet();
    return !row.contains(pit) && !(front - before.holding(1) - blocked).empty()
               ? Judgement::forbid(phrase("a move without a capture must start in the front row"))
               : Judgement::allow();
  }
  static std::string describe();
};

}  // namespace mancala
