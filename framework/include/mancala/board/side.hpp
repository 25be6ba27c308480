#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mancala {

enum class Side : std::uint8_t { south, north };

/// Who chooses the next move.
enum class Turn : std::uint8_t { south, north, both };

inline constexpr std::array sides{Side::south, Side::north};

constexpr Side other(Side side) {
  return side == Side::south ? Side::north : Side::south;
}

constexpr Turn turn_of(Side side) {
  return side == Side::south ? Turn::south : Turn::north;
}

constexpr bool includes(Turn turn, Side side) {
  return turn != turn_of(other(side));
}

constexpr std::string_view name_of(Side side) {
  return side == Side::south ? "South" : "North";
}

/// One value for each player.
template <class T>
struct BySide {
  T south{};
  T north{};

  constexpr T& operator[](Side side) { return side == Side::south ? south : north; }
  constexpr const T& operator[](Side side) const { return side == Side::south ? south : north; }
  friend bool operator==(const BySide&, const BySide&) = default;
};

}  // namespace mancala
