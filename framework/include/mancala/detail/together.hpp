#pragma once

#include <mancala/board/move.hpp>
#include <mancala/detail/sowing.hpp>
#include <mancala/detail/steps.hpp>

namespace mancala::detail {

/// A move in which both hands sow at once. On each tick both drop, then both lift, then both
/// capture.
template <class R, class Observer>
class Together {
 public:
  Together(const R& rules, Board& board, Observer& observer)
      : rules_(&rules), board_(&board), observer_(&observer) {}

  End play(Move move) {
    board_->set_both_choose(false);
    for (const Side side : sides) {
      lift(side, Place::own(move.pit(side)));
    }
    while (is_sowing(Side::south) || is_sowing(Side::north)) {
      ++tick_;
      observer_->tick();
      drop();
      relay_or_stop();
      capture();
    }
    hand_over();
    return settle(*rules_, *board_, *observer_);
  }

 private:
  struct Player {
    Hand hand;
    Landing landing;
    int laps = 0;
    int stopped_on = 0;  ///< The tick; 0 until then.
    bool earned_move = false;
  };

  Board& view(Side side) { return *board_ = board_->seen_by(side); }
  [[nodiscard]] bool is_sowing(Side side) const { return players_[side].stopped_on == 0; }

  void lift(Side side, Place pit) {
    players_[side].hand = Walk(route_of(*rules_)).lift(view(side), pit, *observer_);
    ++players_[side].laps;
  }

  void drop() {
    for (const Side side : sides) {
      if (is_sowing(side)) {
        Walk::drop(view(side), players_[side].hand, players_[side].landing, *observer_);
      }
    }
  }

  void relay_or_stop() {
    const Board dropped = *board_;
    for (const Side side : sides) {
      Player& player = players_[side];
      if (!is_sowing(side) || player.hand.seeds() > 0) {
        continue;
      }
      const auto pit =
          next_lift(*rules_, dropped.seen_by(side), player.landing, player.laps, *observer_);
      if (pit && view(side).at(*pit) > 0) {
        lift(side, *pit);
      } else {
        player.stopped_on = tick_;
        player.earned_move = land(*rules_, view(side), player.landing, *observer_);
      }
    }
  }

  /// A pit that both would take goes to the hand whose last seed lies in it, or to neither.
  void capture() {
    const auto wish = [&](Side side) {
      const Player& player = players_[side];
      return player.stopped_on == tick_ && !player.landing.place.is_store()
                 ? rules_->capture(view(side), player.landing)
                 : Capture::none();
    };
    const BySide<Capture> wishes{wish(Side::south), wish(Side::north)};
    for (const Side side : sides) {
      const Landing landing = players_[side].landing;
      const PitSet contested = wishes[side].taken() & wishes[other(side)].taken().turned();
      const Capture share =
          contested.empty()
              ? wishes[side]
              : Capture::take(wishes[side].taken() - (contested - landing.place),
                              "both hands would take the same pits, so each banks its own seed");
      apply<R>(view(side), share, landing, *observer_);
    }
  }

  void hand_over() {
    const auto& [south, north] = players_;
    const bool north_moves = south.earned_move != north.earned_move
                                 ? north.earned_move
                                 : !south.earned_move && north.stopped_on < south.stopped_on;
    const bool tied =
        !south.earned_move && !north.earned_move && south.stopped_on == north.stopped_on;
    const bool again = (south.earned_move && north.earned_move) || (tied && replays_a_tie());
    view(north_moves ? Side::north : Side::south).set_both_choose(again);
  }

  [[nodiscard]] bool replays_a_tie() const {
    if constexpr (TiePolicy<PolicyOn<R, Axis::opening>>) {
      return rules_->template on<Axis::opening>().replays_a_tie();
    }
    return false;
  }

  const R* rules_;
  Board* board_;
  Observer* observer_;
  BySide<Player> players_;
  int tick_ = 0;
};

}  // namespace mancala::detail
