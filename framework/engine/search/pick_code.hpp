#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include <mancala/board/move.hpp>

namespace mancala::engine {

/// A pick in few enough bits for a hash table, so that it can be played before the others are
/// listed.
class PickCode {
 public:
  static constexpr int bits = 24;
  static constexpr std::uint32_t none = 0;

  /// `none` for a pick that accepts a very late offer.
  static std::uint32_t of(const Pick& pick) {
    if (pick.answers() > bits - offers_shift) {
      return none;
    }
    int code = (pick.pit() + 1) | static_cast<int>(pick.way()) << way_shift |
               (pick.extra_pit().value_or(-1) + 1) << extra_shift;
    for (int offer = 0; offer < pick.answers(); ++offer) {
      code |= static_cast<int>(pick.accepts(offer)) << (offers_shift + offer);
    }
    return static_cast<std::uint32_t>(code);
  }

  /// The inverse of `of`.
  static Move move(Side side, std::uint32_t code) {
    // Most are looked up, since a move that was just put together byte by byte is slow to read.
    static constexpr auto plain = []<std::size_t... pit>(std::index_sequence<pit...>) {
      return std::array{std::array{Move(Side::south, pit)...},
                        std::array{Move(Side::north, pit)...}};
    }(std::make_index_sequence<max_pits_a_side>());
    return code <= max_pits_a_side ? plain[static_cast<std::size_t>(side)][code - 1]
                                   : decoded(side, code);
  }

 private:
  [[gnu::noinline]] static Move decoded(Side side, std::uint32_t code) {
    const auto pit = static_cast<int>(code & pit_mask) - 1;
    const auto extra = static_cast<int>(code >> extra_shift & pit_mask) - 1;
    Pick pick = (pit == Pick::swap(side).pit() ? Pick::swap(side) : Pick(side, pit))
                    .going(static_cast<Way>(code >> way_shift & 1U))
                    .taking(extra < 0 ? std::nullopt : std::optional(extra));
    for (std::uint32_t offers = code >> offers_shift; offers != 0; offers &= offers - 1) {
      pick = pick.accepting(std::countr_zero(offers));
    }
    return pick;
  }

  static constexpr int way_shift = 5;
  static constexpr int extra_shift = 6;
  static constexpr int offers_shift = 11;
  static constexpr std::uint32_t pit_mask = 0x1F;
};

}  // namespace mancala::engine
