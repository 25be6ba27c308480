#pragma once

#include <map>
#include <string>
#include <vector>

#include <mancala/rules/event.hpp>

namespace mancala::view {

/// A pit, a store, or a player's hand, which is named by their store.
struct Holder {
  Spot spot;
  bool is_hand = false;

  static Holder hand(Side side) { return {Spot::store(side), true}; }
  [[nodiscard]] int index() const {
    return (spot.is_store() ? max_pits_a_side : spot.pit()) * 4 +
           static_cast<int>(spot.owner()) * 2 + (is_hand ? 1 : 0);
  }
};

/// Which seed lies where, bottom first. A seed is its number, which gives it its looks.
class Piles {
 public:
  /// Moves as few seeds as it can to match the position.
  void arrange(const Position& position);
  [[nodiscard]] const std::vector<int>& at(Holder holder) const;
  int take(Holder holder);
  void put(Holder holder, int seed) { piles_[holder.index()].push_back(seed); }

 private:
  std::map<int, std::vector<int>> piles_;
  int seeds_made_ = 0;
};

/// A move's events, spread out in time. Drops that have the same tick share a beat.
class Timeline {
 public:
  struct Flight {
    int seed;
    Holder from;
    std::size_t from_index;
    Holder to;
    std::size_t to_index;
  };

  struct Hand {
    Spot from;
    Spot to;
  };

  struct Beat {
    Events events;
    float seconds = 0;
    std::string caption{};
  };

  /// However long a move is, its sowing takes about this long at most.
  static constexpr float longest_sowing = 8;

  /// `hand` is where a move that has been broken off goes on from.
  Timeline(Piles piles, const Events& events, Spot hand = {});

  void advance(float seconds);
  [[nodiscard]] bool is_over() const { return next_ == beats_.size(); }
  [[nodiscard]] const std::vector<Beat>& beats() const { return beats_; }

  [[nodiscard]] std::size_t beats_played() const { return next_; }
  /// These describe the beat in hand, while there is one.
  [[nodiscard]] const Beat& beat() const { return beats_[next_]; }
  [[nodiscard]] float progress() const;
  [[nodiscard]] const std::vector<Flight>& flights() const { return flights_; }
  [[nodiscard]] const Hand& hand(Side side) const { return hands_[side]; }
  /// Without the seeds that are in flight.
  [[nodiscard]] const Piles& piles() const { return piles_; }

 private:
  void launch();
  void fly(Holder from, Holder to, int seeds);

  std::vector<Beat> beats_;
  std::size_t next_ = 0;
  float elapsed_ = 0;
  Piles piles_;
  std::vector<Flight> flights_;
  BySide<Hand> hands_;
};

}  // namespace mancala::view
