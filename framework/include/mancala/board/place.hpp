#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace mancala {

inline constexpr int max_pits = 12;         ///< In one row of a two-row board.
inline constexpr int max_pits_a_side = 16;  ///< In one player's rows of a four-row board.
inline constexpr int max_seeds = 255;       ///< In a whole game.

/// Forward is the order of the letters on two rows, and anticlockwise on four.
enum class Way : std::uint8_t { forward, backward };

constexpr Way opposite(Way way) {
  return way == Way::forward ? Way::backward : Way::forward;
}

namespace detail {

struct Access;

// Where the seeds lie in a board's lanes.
inline constexpr unsigned row_lanes = 16;
inline constexpr unsigned own_store_lane = 32;
inline constexpr unsigned opponent_store_lane = 40;
inline constexpr std::uint32_t own_pit_lanes = 0xFFFFU;

}  // namespace detail

/// A pit or a store as the mover sees it. On two rows, pits count from 0 in sowing order. On
/// four, a player's front row comes first and then the back row, each from their own left.
class Place {
 public:
  constexpr Place() = default;

  static constexpr Place own(int pit) { return Place(static_cast<unsigned>(pit)); }
  static constexpr Place opponent(int pit) {
    return Place(static_cast<unsigned>(pit) + detail::row_lanes);
  }
  static constexpr Place own_store() { return Place(detail::own_store_lane); }
  static constexpr Place opponent_store() { return Place(detail::opponent_store_lane); }

  [[nodiscard]] constexpr bool is_own() const { return (lane_ & side_bit()) == 0; }
  [[nodiscard]] constexpr bool is_store() const { return lane_ >= detail::own_store_lane; }
  /// A pit's number among its owner's. A store has none.
  [[nodiscard]] constexpr int pit() const {
    assert(!is_store());
    return static_cast<int>(lane_ % detail::row_lanes);
  }
  /// The same place as the other player sees it.
  [[nodiscard]] constexpr Place turned() const { return Place(lane_ ^ side_bit()); }

  friend constexpr bool operator==(Place, Place) = default;

 private:
  friend class Board;
  friend class PitSet;
  friend struct detail::Access;
  explicit constexpr Place(unsigned lane) : lane_(lane) {}

  [[nodiscard]] constexpr unsigned side_bit() const {
    return detail::row_lanes >> lane_ / detail::own_store_lane;
  }

  unsigned lane_ = 0;
};

/// A set of pits as the mover sees them. It iterates by number, the mover's first.
class PitSet {
 public:
  class Iterator;

  constexpr PitSet() = default;
  /// The set of one pit; a store gives the empty set.
  constexpr PitSet(Place pit) : bits_(std::uint64_t{1} << pit.lane_) {}

  [[nodiscard]] constexpr bool empty() const { return pits() == 0; }
  [[nodiscard]] constexpr int size() const {
    // Spelt out, because std::popcount is a call on plain x86-64.
    std::uint32_t sums = pits() - (pits() >> 1U & 0x55555555U);
    sums = (sums & 0x33333333U) + (sums >> 2U & 0x33333333U);
    return static_cast<int>(((sums + (sums >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U);
  }
  [[nodiscard]] constexpr bool has_several() const { return (pits() & (pits() - 1)) != 0; }
  [[nodiscard]] constexpr bool contains(Place pit) const {
    return (std::uint64_t{pits()} >> pit.lane_ & 1U) != 0;
  }
  /// The mover's.
  [[nodiscard]] constexpr PitSet own() const { return PitSet(bits_ & detail::own_pit_lanes); }
  /// The opponent's.
  [[nodiscard]] constexpr PitSet opponent() const {
    return PitSet(pits() & ~detail::own_pit_lanes);
  }
  /// The same pits as the other player sees them.
  [[nodiscard]] constexpr PitSet turned() const {
    return PitSet(std::rotl(pits(), detail::row_lanes));
  }

  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] static constexpr Iterator end();

  friend constexpr PitSet operator|(PitSet a, PitSet b) { return PitSet(a.bits_ | b.bits_); }
  friend constexpr PitSet operator&(PitSet a, PitSet b) { return PitSet(a.bits_ & b.bits_); }
  friend constexpr PitSet operator-(PitSet a, PitSet b) { return PitSet(a.bits_ & ~b.bits_); }
  constexpr PitSet& operator|=(PitSet more) { return *this = *this | more; }
  friend constexpr bool operator==(PitSet a, PitSet b) { return a.pits() == b.pits(); }

 private:
  friend class Board;
  friend struct detail::Access;

  explicit constexpr PitSet(std::uint64_t bits) : bits_(bits) {}
  [[nodiscard]] constexpr std::uint32_t pits() const { return static_cast<std::uint32_t>(bits_); }
  static constexpr Place lowest(std::uint32_t bits) {
    return Place(static_cast<unsigned>(std::countr_zero(bits)));
  }

  std::uint64_t bits_ = 0;  ///< A store leaves a trace above the pits, for conformance to find.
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
  return Iterator(pits());
}
constexpr PitSet::Iterator PitSet::end() {
  return Iterator(0);
}
constexpr PitSet operator|(Place a, Place b) {
  return PitSet(a) | PitSet(b);
}

}  // namespace mancala
