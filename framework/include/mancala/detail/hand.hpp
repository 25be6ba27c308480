#pragma once

#include <mancala/policies/route.hpp>

namespace mancala::detail {

/// One handful on its way round the board: the only code that knows where the next seed falls.
class Hand {
 public:
  Hand() = default;

  /// Holds the seeds of `origin`. Changing the board is the caller's business.
  Hand(Route route, const Board& board, Place origin)
      : pits_(board.pits()),
        seeds_(board.at(origin)),
        place_(origin),
        skipped_(route.skips_closed ? board.closed() : PitSet()),
        sows_store_(route.sows_store),
        stays_(route.first_seed_back && seeds_ > 1) {
    const bool only_place = !sows_store_ && board.all_pits() - skipped_ == origin;
    if (route.skips_origin && !only_place) {
      skipped_ |= origin;
    }
  }

  [[nodiscard]] int seeds() const { return seeds_; }

  /// Lets go of one seed, and says where it falls.
  Place drop() {
    --seeds_;
    if (stays_) {
      stays_ = false;
      return place_;
    }
    place_ = next();
    while (skipped_.contains(place_)) {
      place_ = next();
    }
    return place_;
  }

 private:
  [[nodiscard]] Place next() const {
    const int pit = place_.pit() + 1;
    if (!place_.is_own()) {
      return pit < pits_ ? Place::opponent(pit) : Place::own(0);
    }
    if (pit < pits_) {
      return Place::own(pit);
    }
    return sows_store_ && !place_.is_store() ? Place::own_store() : Place::opponent(0);
  }

  int pits_ = 0;
  int seeds_ = 0;
  Place place_;
  PitSet skipped_;
  bool sows_store_ = false;
  bool stays_ = false;
};

}  // namespace mancala::detail
