#pragma once

#include <bit>
#include <cstdint>

namespace mancala {

inline constexpr int max_pits = 12;    ///< In one row.
inline constexpr int max_seeds = 255;  ///< In a whole game.

namespace detail {
struct Access;

// Where things lie in a board's 32 lanes. The opponent's follow the mover's by `row_lanes`.
inline constexpr unsigned row_lanes = 16;
inline constexpr unsigned store_lane = 12;
inline constexpr unsigned closed_lane = 13;  // and the next: one bit for each pit
inline constexpr unsigned flag_lane = 15;
inline constexpr std::uint32_t own_pit_lanes = 0x0FFFU;
inline constexpr std::uint32_t pit_lanes = 0x0FFF0FFFU;
inline constexpr std::uint32_t store_lanes = 0x10001000U;
}  // namespace detail

/// A pit or a store as the mover sees it. Pits count from 0 in sowing order.
class Place {
 public:
  constexpr Place() = default;

  static constexpr Place own(int pit) { return Place(static_cast<unsigned>(pit)); }
  static constexpr Place opponent(int pit) { return own(pit).turned(); }
  static constexpr Place own_store() { return Place(detail::store_lane); }
  static constexpr Place opponent_store() { return own_store().turned(); }

  [[nodiscard]] constexpr bool is_own() const { return lane_ < detail::row_lanes; }
  [[nodiscard]] constexpr bool is_store() const {
    return lane_ % detail::row_lanes == detail::store_lane;
  }
  /// A pit's number within its row.
  [[nodiscard]] constexpr int pit() const { return static_cast<int>(lane_ % detail::row_lanes); }
  /// The same place as the other player sees it.
  [[nodiscard]] constexpr Place turned() const { return Place(lane_ ^ detail::row_lanes); }

  friend constexpr bool operator==(Place, Place) = default;

 private:
  friend class Board;
  friend class PitSet;
  friend struct detail::Access;
  explicit constexpr Place(unsigned lane) : lane_(lane) {}

  unsigned lane_ = 0;
};

/// A set of pits as the mover sees them. It iterates in sowing order, the mover's row first.
class PitSet {
 public:
  class Iterator;

  constexpr PitSet() = default;
  /// The set of one pit; a store gives the empty set.
  constexpr PitSet(Place pit) : bits_(1U << pit.lane_ & detail::pit_lanes) {}

  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool contains(Place pit) const { return (bits_ >> pit.lane_ & 1U) != 0; }
  /// Those in the mover's row.
  [[nodiscard]] constexpr PitSet own() const { return PitSet(bits_ & detail::own_pit_lanes); }
  /// Those in the opponent's row.
  [[nodiscard]] constexpr PitSet opponent() const { return *this - own(); }
  /// The same pits as the other player sees them.
  [[nodiscard]] constexpr PitSet turned() const {
    return PitSet(std::rotl(bits_, detail::row_lanes));
  }

  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] static constexpr Iterator end();

  friend constexpr PitSet operator|(PitSet a, PitSet b) { return PitSet(a.bits_ | b.bits_); }
  friend constexpr PitSet operator&(PitSet a, PitSet b) { return PitSet(a.bits_ & b.bits_); }
  friend constexpr PitSet operator-(PitSet a, PitSet b) { return PitSet(a.bits_ & ~b.bits_); }
  constexpr PitSet& operator|=(PitSet more) { return *this = *this | more; }
  friend constexpr bool operator==(PitSet, PitSet) = default;

 private:
  friend class Board;
  explicit constexpr PitSet(std::uint32_t bits) : bits_(bits) {}
  static constexpr Place lowest(std::uint32_t bits) {
    return Place(static_cast<unsigned>(std::countr_zero(bits)));
  }

  std::uint32_t bits_ = 0;
};

class PitSet::Iterator {
 public:
  constexpr Place operator*() const { return lowest(left_); }
  constexpr Iterator& operator++() {
    left_ &= left_ - 1;
    return *this;
  }
  friend constexpr bool operator==(Iterator, Iterator) = default;

 private:
  friend class PitSet;
  explicit constexpr Iterator(std::uint32_t left) : left_(left) {}

  std::uint32_t left_;
};

constexpr PitSet::Iterator PitSet::begin() const {
  return Iterator(bits_);
}
constexpr PitSet::Iterator PitSet::end() {
  return Iterator(0);
}
constexpr PitSet operator|(Place a, Place b) {
  return PitSet(a) | PitSet(b);
}

}  // namespace mancala
