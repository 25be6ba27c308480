#pragma once

#include <cstdint>

#include <mancala/policies/policy.hpp>

namespace mancala {

struct BoardSize {
  int pits = 6;   ///< In each row.
  int seeds = 4;  ///< In each pit at the start.

  friend bool operator==(BoardSize, BoardSize) = default;
};

/// The most seeds with which every pit can start.
constexpr int most_seeds_in_a_pit(int pits, int rows = 2) {
  return max_seeds / (rows * pits);
}

/// How many seeds a pit starts with; a negative number if the board cannot be laid out. Records
/// give the start in full unless the policy declares `static constexpr bool is_fixed = true`.
template <class P>
concept SetupPolicy = Policy<P> && requires(const P policy, Side side, int pit, BoardSize size) {
  { policy.starting_seeds(side, pit, size) } -> std::same_as<int>;
};

/// A set-up with this member may start pits closed. The game needs a `ClosedPitsPolicy`.
template <class P>
concept ClosingSetupPolicy =
    SetupPolicy<P> && requires(const P policy, Side side, int pit, BoardSize size) {
      { policy.starts_closed(side, pit, size) } -> std::same_as<bool>;
    };

/// A set-up with this member starts the stores with seeds.
template <class P>
concept StockingSetupPolicy =
    SetupPolicy<P> && requires(const P policy, Side side, BoardSize size) {
      { policy.starting_store(side, size) } -> std::same_as<int>;
    };

/// A set-up with this member may let each player rearrange their own seeds before the first move.
template <class P>
concept FreeSetupPolicy = SetupPolicy<P> && requires(const P policy) {
  { policy.may_be_arranged() } -> std::same_as<bool>;
};

struct EvenSetup {
  static constexpr Axis axis = Axis::setup;
  static constexpr bool is_fixed = true;
  static int starting_seeds(Side /*side*/, int /*pit*/, BoardSize size) { return size.seeds; }
  static std::string describe() { return {}; }
};

/// For four rows: the back rows are filled, and as much of the front rows as it says.
struct BackRowSetup {
  enum class Front : std::uint8_t { empty, right_half, full };

  static constexpr Axis axis = Axis::setup;
  static constexpr bool is_fixed = true;

  Front front = Front::empty;
  bool is_free = false;  ///< The players may set out their seeds otherwise.

  [[nodiscard]] int starting_seeds(Side /*side*/, int pit, BoardSize size) const {
    const int first_in_front = front == Front::full ? 0 : size.pits / 2;
    return pit >= (front == Front::empty ? size.pits : first_in_front) ? size.seeds : 0;
  }
  [[nodiscard]] bool may_be_arranged() const { return is_free; }
  [[nodiscard]] std::string describe() const {
    if (front == Front::empty) {
      return std::string("The seeds start in the back rows") +
             (is_free
                  ? ", but before the first move each player may set out their own as they like."
                  : ".");
    }
    return front == Front::full ? ""
                                : "They fill your back row and the right half of your front row.";
  }
  static Option<BackRowSetup, Front> fill_option() {
    return {"fill",
            &BackRowSetup::front,
            {{"half", Front::right_half, "half of each front row starts empty"},
             {"all", Front::full, "every pit starts with seeds"}}};
  }
};

}  // namespace mancala
