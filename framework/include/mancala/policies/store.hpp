#pragma once

#include <mancala/policies/policy.hpp>

namespace mancala {

/// Whether the mover's store lies on the sowing route, and whether ending there earns a move.
template <class P>
concept StorePolicy = Policy<P> && requires(const P policy) {
  { policy.is_sown() } -> std::same_as<bool>;
  { policy.earns_move() } -> std::same_as<bool>;
};

struct SownStore {
  static constexpr Axis axis = Axis::store;
  static bool is_sown() { return true; }
  static bool earns_move() { return true; }
  static std::string describe() {
    return "Lift all the seeds from one of your pits and drop them one by one along your row, into "
           "your store and along the other row. Skip your opponent's store. If the last seed falls "
           "in your store, move again.";
  }
};

struct TallyStore {
  static constexpr Axis axis = Axis::store;
  static bool is_sown() { return false; }
  static bool earns_move() { return false; }
  static std::string describe() {
    return "Lift all the seeds from one of your pits and drop them one by one in the pits that "
           "follow, round both rows. The stores are not sown: they only count what is captured.";
  }
};

/// A store policy with these members gives its game four rows, of which each player sows their own
/// two. The store is never sown.
template <class P>
concept FourRowPolicy = StorePolicy<P> && P::rows == 4 && requires(const P policy) {
  { policy.uses_stores() } -> std::same_as<bool>;
};

struct OwnRing {
  static constexpr Axis axis = Axis::store;
  static constexpr int rows = 4;

  bool has_stores = false;  ///< For captures that leave the board.

  static bool is_sown() { return false; }
  static bool earns_move() { return false; }
  [[nodiscard]] bool uses_stores() const { return has_stores; }
  static std::string describe() {
    return "Lift all the seeds from one of your pits and drop them one by one in the pits that "
           "follow, round your own two rows. You never sow on the other side.";
  }
};

}  // namespace mancala
