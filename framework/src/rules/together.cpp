#include "rules/together.hpp"

#include <array>

#include <mancala/detail/sower.hpp>

namespace mancala::detail {

namespace {

/// One of the two hands. They share a board, which each sees from its own side.
class Partner {
 public:
  Partner(const Rulebook<PolicySet>& rules, Board& board, Pick pick, Recorder& recorder)
      : rules_(&rules),
        board_(&board),
        recorder_(&recorder),
        sown_(pick, board),
        sower_(rules, sown_, recorder) {
    act([this] {
      sower_.begin();
      seeds_ = sower_.walker();
    });
  }

  void drop() {
    if (stopped_on == 0) {
      act([this] { sower_.drop(seeds_); });
    }
  }

  /// An empty hand goes by the board as both drops left it, and lifts only what is still there.
  void relay_or_stop(const Board& dropped, int tick) {
    if (stopped_on != 0 || seeds_.seeds() > 0) {
      return;
    }
    act([&] {
      if (sower_.may_go_on() && sower_.go_on(dropped.seen_by(sown_.move.side()))) {
        seeds_ = sower_.walker();
        return;
      }
      sower_.land();
      stopped_on = tick;
      earned_move = place().is_store() && rules_->earns_move;
      if (earned_move) {
        recorder_->report(Event::Kind::earned_move, sown_.board, place());
      }
    });
  }

  Capture wish(int tick) {
    sown_.board = board_->seen_by(sown_.move.side());
    return stopped_on == tick && sower_.may_go_on() ? sower_.wish() : Capture::none();
  }

  /// A pit that both would take goes to the hand whose last seed lies in it, or to neither.
  void capture(const Capture& own, const Capture& others) {
    const PitSet contested = own.taken() & others.taken().turned();
    act([&] {
      sower_.capture(
          contested.empty()
              ? own
              : Capture::take(
                    own.taken() - (contested - place()),
                    phrase("both hands would take the same pits, so each banks its own seed")));
    });
  }

  int stopped_on = 0;  ///< The tick; 0 until then.
  bool earned_move = false;

 private:
  [[nodiscard]] Place place() const { return sown_.hand.place; }

  void act(const auto& step) {
    sown_.board = board_->seen_by(sown_.move.side());
    step();
    *board_ = sown_.board;
  }

  const Rulebook<PolicySet>* rules_;
  Board* board_;
  Recorder* recorder_;
  Sown sown_;
  Sower<Rulebook<PolicySet>, Recorder> sower_;
  Hand seeds_;
};

}  // namespace

void sow_together(const Rulebook<PolicySet>& rules, Board& board, Move move, Recorder& recorder) {
  board.set_both_choose(false);
  Partner south(rules, board, move.pick(Side::south), recorder);
  Partner north(rules, board, move.pick(Side::north), recorder);
  for (int tick = 1; south.stopped_on == 0 || north.stopped_on == 0; ++tick) {
    recorder.tick();
    south.drop();
    north.drop();
    const Board dropped = board;
    south.relay_or_stop(dropped, tick);
    north.relay_or_stop(dropped, tick);
    const BySide<Capture> wishes{south.wish(tick), north.wish(tick)};
    south.capture(wishes.south, wishes.north);
    north.capture(wishes.north, wishes.south);
  }
  const bool one_earned = south.earned_move != north.earned_move;
  const bool north_moves =
      one_earned ? north.earned_move : !south.earned_move && north.stopped_on < south.stopped_on;
  const bool replays =
      south.stopped_on == north.stopped_on && rules.sole<ask::replays_a_tie>(false);
  board = board.seen_by(north_moves ? Side::north : Side::south);
  board.set_both_choose(!one_earned && (south.earned_move || replays));
}

}  // namespace mancala::detail
