#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <mancala/policies/questions.hpp>

namespace mancala {

struct OneWay {
  static constexpr Axis axis = Axis::direction;
  static constexpr std::string_view summary = "Seeds always go forward.";

  static Ways ways() { return Ways::forward; }
  static std::string describe() { return {}; }
};

struct EitherWay {
  static constexpr Axis axis = Axis::direction;

  Ways allowed = Ways::either;

  [[nodiscard]] Ways ways() const { return allowed; }
  [[nodiscard]] std::string describe() const {
    return allowed == Ways::either ? tr("With each move you choose which way to sow.") : "";
  }
  static Option<EitherWay, Ways> direction_option() {
    return direction_setting().renamed("direction", {{"forward", "forward"}, {"either", "either"}});
  }
  static Settings<EitherWay> settings() { return {direction_setting()}; }

 private:
  static Option<EitherWay, Ways> direction_setting() {
    return {"direction",
            &EitherWay::allowed,
            {{"either", Ways::either, "you choose the way with each move"},
             {"forward", Ways::forward, "seeds always go the same way"},
             {"backward", Ways::backward, "seeds always go the other way"}}};
  }
};

/// Each half of a row is sown towards its own end.
struct SplitWays {
  static constexpr Axis axis = Axis::direction;

  static Ways ways() { return Ways::either; }
  static Ways ways_from(const Board& board, Place pit) {
    const int from_middle = 2 * pit.pit() + 1 - board.columns();
    if (from_middle == 0) {
      return Ways::either;
    }
    return from_middle < 0 ? Ways::backward : Ways::forward;
  }
  static std::string describe() {
    return tr(
        "A pit is sown towards the nearer end of your row, and on round the board. From a "
        "middle pit you choose the way.");
  }
};

/// Without it, a single seed could cross between two end pits for ever.
struct NoSendingBack {
  static constexpr Axis axis = Axis::legality;
  static constexpr bool ignores_stores = true;
  static constexpr char mark = 'b';

  static std::vector<MarkInfo> marks(const Board& board) {
    return {{mark, phrase("just arrived"), Place::own(0) | Place::own(board.columns() - 1)}};
  }
  static PitSet marked_after_move(const Board& board, const HandState& hand) {
    const bool crossed_alone =
        hand.handfuls == 1 && hand.handful == 1 && board.facing(hand.chosen) == hand.place;
    return crossed_alone ? board.holding(1) & hand.place : PitSet();
  }
  static Judgement judge(const Board& before, const MoveResult& result) {
    const Place pit = result.hand.chosen;
    return before.marked(mark).contains(pit) && result.hand.place == before.facing(pit)
               ? Judgement::forbid(
                     phrase("that seed has just come across, and may not be sent straight back"))
               : Judgement::allow();
  }
  static std::string describe() {
    return tr(
        "A single seed that has just crossed into an empty pit may not be sent straight back.");
  }
};

}  // namespace mancala
