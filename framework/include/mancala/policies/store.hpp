#pragma once

#include <mancala/policies/questions.hpp>

namespace mancala {

struct SownStore {
  static constexpr Axis axis = Axis::store;
  static bool is_sown() { return true; }
  static bool earns_move() { return true; }
  static std::string describe() {
    return tr(
        "Lift all the seeds from one of your pits and drop them one by one along your row, into "
        "your store and along the other row. Skip your opponent's store. If the last seed falls "
        "in your store, move again.");
  }
};

struct TallyStore {
  static constexpr Axis axis = Axis::store;
  static bool is_sown() { return false; }
  static bool earns_move() { return false; }
  static std::string describe() {
    return tr(
        "Lift all the seeds from one of your pits and drop them one by one in the pits that "
        "follow, round both rows. The stores are not sown: they only count what is captured.");
  }
};

struct OwnRing {
  static constexpr Axis axis = Axis::store;
  static constexpr int rows = 4;

  bool has_stores = false;  ///< For captures that leave the board.

  static bool is_sown() { return false; }
  static bool earns_move() { return false; }
  [[nodiscard]] bool uses_stores() const { return has_stores; }
  static std::string describe() {
    return tr(
        "Lift all the seeds from one of your pits and drop them one by one in the pits that "
        "follow, round your own two rows. You never sow on the other side.");
  }

  static Settings<OwnRing> settings() {
    return {on_or_off("stores", &OwnRing::has_stores,
                      "there are stores, for captures that leave the board",
                      "there are no stores")};
  }
};

}  // namespace mancala
