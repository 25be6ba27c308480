#pragma once

#include <cassert>
#include <cstdint>

#include <mancala/board/place.hpp>
#include <mancala/board/side.hpp>
#include <mancala/detail/lanes.hpp>

namespace mancala {

/// The board as the player to move sees it: what policies read. Cheap to copy.
class Board {
 public:
  Board() = default;

  /// An empty board of 1 to `max_pits` pits a row, with South to move.
  explicit Board(int pits)
      : lanes_(detail::Lanes::single(detail::flag_lane, pits) +
               detail::Lanes::single(detail::flag_lane + detail::row_lanes, pits | north_flag)) {
    assert(pits >= 1 && pits <= max_pits);
  }

  [[nodiscard]] int pits() const { return flags() & pits_field; }
  /// Whose view this is. While both choose at once it may be either's.
  [[nodiscard]] Side mover() const {
    return (flags() & north_flag) != 0 ? Side::north : Side::south;
  }
  [[nodiscard]] bool both_choose() const { return (flags() & both_flag) != 0; }

  [[nodiscard]] int at(Place place) const { return lanes_.at(place.lane_); }
  [[nodiscard]] int seeds_in(PitSet pits) const { return lanes_.only(pits.bits_).total(); }
  /// The seeds in all the pits.
  [[nodiscard]] int seeds_in_play() const { return lanes_.only(detail::pit_lanes).total(); }
  /// The seeds in all the pits and both stores.
  [[nodiscard]] int total_seeds() const {
    return lanes_.only(detail::pit_lanes | detail::store_lanes).total();
  }
  /// The mover's store less the opponent's.
  [[nodiscard]] int lead() const { return at(Place::own_store()) - at(Place::opponent_store()); }

  [[nodiscard]] PitSet all_pits() const {
    const PitSet row((1U << static_cast<unsigned>(pits())) - 1);
    return row | row.turned();
  }
  [[nodiscard]] PitSet filled() const { return PitSet(~lanes_.equal_to(0) & detail::pit_lanes); }
  /// The pits that hold exactly 1 to `max_seeds` seeds; for none, use `all_pits() - filled()`.
  [[nodiscard]] PitSet holding(int seeds) const {
    assert(seeds > 0 && seeds <= max_seeds);
    return PitSet(lanes_.equal_to(seeds) & detail::pit_lanes);
  }
  /// The pits that are out of play. They hold no seeds.
  [[nodiscard]] PitSet closed() const {
    return PitSet(closed_bits(0) | closed_bits(detail::row_lanes) << detail::row_lanes);
  }

  /// The pit across the board from `pit`.
  [[nodiscard]] Place facing(Place pit) const {
    return Place((pit.lane_ & detail::row_lanes) + last_pit() - pit.lane_ % detail::row_lanes)
        .turned();
  }
  /// The next pit in sowing order, round both rows. Closed pits count; stores do not.
  [[nodiscard]] Place after(Place pit) const {
    return pit.pit() + 1 < pits() ? Place(pit.lane_ + 1)
                                  : Place(pit.lane_ & detail::row_lanes).turned();
  }
  /// The inverse of `after`.
  [[nodiscard]] Place before(Place pit) const {
    return pit.pit() > 0 ? Place(pit.lane_ - 1) : Place(pit.lane_ + last_pit()).turned();
  }
  /// The unbroken run of pits of `among` that ends at `last`; empty if `last` is not among them.
  [[nodiscard]] PitSet run_ending_at(Place last, PitSet among) const {
    PitSet run;
    for (Place pit = last; (among - run).contains(pit); pit = before(pit)) {
      run |= pit;
    }
    return run;
  }

  /// The same board as the other player sees it, which is also how the turn passes.
  [[nodiscard]] Board turned() const { return Board(lanes_.swapped()); }
  [[nodiscard]] Board seen_by(Side side) const { return mover() == side ? *this : turned(); }

  /// The board must not come to hold more than `max_seeds`.
  void add(Place place, int seeds) { lanes_ = lanes_ + detail::Lanes::single(place.lane_, seeds); }
  /// Empties the pits and returns how many seeds they held.
  int take(PitSet pits) {
    const detail::Lanes taken = lanes_.only(pits.bits_);
    lanes_ = lanes_ - taken;
    return taken.total();
  }
  /// Puts an empty, open pit out of play.
  void close(Place pit) {
    assert(at(pit) == 0 && !closed().contains(pit));
    const unsigned number = pit.lane_ % detail::row_lanes;
    const unsigned lane = (pit.lane_ & detail::row_lanes) + detail::closed_lane + number / 8;
    lanes_ = lanes_ + detail::Lanes::single(lane, 1 << (number % 8));
  }
  void set_both_choose(bool both) {
    if (both != both_choose()) {
      const auto flag = detail::Lanes::single(detail::flag_lane, both ? both_flag : -both_flag);
      lanes_ = lanes_ + flag + flag.swapped();
    }
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  friend struct detail::Access;
  static constexpr int pits_field = 0x0F;
  static constexpr int north_flag = 0x10;
  static constexpr int both_flag = 0x20;

  explicit Board(detail::Lanes lanes) : lanes_(lanes) {}
  [[nodiscard]] int flags() const { return lanes_.at(detail::flag_lane); }
  [[nodiscard]] unsigned last_pit() const { return static_cast<unsigned>(pits() - 1); }
  [[nodiscard]] std::uint32_t closed_bits(unsigned row) const {
    return static_cast<std::uint32_t>(lanes_.at(row + detail::closed_lane) |
                                      lanes_.at(row + detail::closed_lane + 1) << 8);
  }

  detail::Lanes lanes_;
};

/// The framework's own way in to the lanes.
struct detail::Access {
  static Lanes& lanes(Board& board) { return board.lanes_; }
  static const Lanes& lanes(const Board& board) { return board.lanes_; }
  static unsigned lane(Place place) { return place.lane_; }
};

}  // namespace mancala
