#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// A board's bytes, in the compiler's portable vectors.
namespace mancala::detail {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Words = std::uint64_t __attribute__((vector_size(16)));

namespace portable {

/// One bit for each byte: its highest.
inline std::uint32_t top_bits(Bytes bytes) {
  const Words words = std::bit_cast<Words>(bytes) & 0x8080808080808080U;
  constexpr std::uint64_t gather = 0x0002040810204081U;
  return static_cast<std::uint32_t>((words[0] * gather >> 56U) | (words[1] * gather >> 56U << 8U));
}

/// The bytes must add up to less than 256.
inline int sum(Bytes bytes) {
  const auto words = std::bit_cast<Words>(bytes);
  return static_cast<int>((words[0] + words[1]) * 0x0101010101010101U >> 56U);
}

/// As one number, because g++ 12 at -O3 loses one of several plain swaps of a vector's words.
inline Bytes swap_words(Bytes bytes) {
  const auto whole = std::bit_cast<__uint128_t>(bytes);
  return std::bit_cast<Bytes>(whole << 64U | whole >> 64U);
}

}  // namespace portable

#ifdef __SSE2__
inline std::uint32_t top_bits(Bytes bytes) {
  return static_cast<std::uint32_t>(_mm_movemask_epi8(std::bit_cast<__m128i>(bytes)));
}
inline Bytes swap_words(Bytes bytes) {
  return std::bit_cast<Bytes>(_mm_shuffle_epi32(std::bit_cast<__m128i>(bytes), 0b01'00'11'10));
}
#else
using portable::swap_words;
using portable::top_bits;
#endif
using portable::sum;

/// Entry n has byte i set to 0xFF where n has bit i.
inline constexpr auto bits_as_bytes = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (unsigned bit = 0; bit < 8; ++bit) {
      table[bits] |= std::uint64_t{(bits >> bit & 1U) * 0xFFU} << (8 * bit);
    }
  }
  return table;
}();

/// Its middle byte is set, so a window on it has any one lane set.
alignas(64) inline constexpr auto one_byte_set = [] {
  std::array<std::uint8_t, 96> bytes{};
  bytes[bytes.size() / 2] = 0xFF;
  return bytes;
}();

/// 48 bytes in three vectors: the mover's pits, the opponent's, and a word for each player with all
/// the rest. Sets of pits are bit masks. Nothing writes a single
/// byte, because a vector read that follows a byte write stalls the processor.
class Lanes {
 public:
  static constexpr unsigned half = 16;

  Lanes() = default;

  /// `value` in one lane and zero in the others.
  static Lanes single(unsigned lane, int value) {
    const Bytes all = Bytes{} + static_cast<std::uint8_t>(value);
    const auto mask = [first = &one_byte_set[one_byte_set.size() / 2 - lane]](unsigned start) {
      Bytes bytes;
      std::memcpy(&bytes, first + start, sizeof bytes);
      return bytes;
    };
    return {all & mask(0), all & mask(half), all & mask(2 * half)};
  }

  [[nodiscard]] int at(unsigned lane) const {
    return reinterpret_cast<const unsigned char*>(this)[lane];
  }

  [[nodiscard]] std::uint32_t pits_equal_to(int value) const {
    const auto byte = static_cast<std::uint8_t>(value);
    return top_bits(std::bit_cast<Bytes>(low_ == byte)) |
           top_bits(std::bit_cast<Bytes>(high_ == byte)) << half;
  }

  [[nodiscard]] Lanes only_pits(std::uint32_t lanes) const {
    return {low_ & spread(lanes), high_ & spread(lanes >> half), Bytes{}};
  }

  /// The pits must add up to less than 256.
  [[nodiscard]] int total_in_pits() const { return sum(low_ + high_); }

  /// The third vector, as the mover's word and the opponent's.
  [[nodiscard]] Words words() const { return std::bit_cast<Words>(rest_); }
  [[nodiscard]] Lanes with_words(Words words) const {
    return {low_, high_, std::bit_cast<Bytes>(words)};
  }

  [[nodiscard]] Lanes swapped() const { return {high_, low_, swap_words(rest_)}; }

  [[nodiscard]] std::uint64_t hash() const {
    const auto low = std::bit_cast<Words>(low_);
    const auto high = std::bit_cast<Words>(high_);
    const std::uint64_t first = fold(low[0] ^ 0xA0761D6478BD642FU, low[1] ^ 0xE7037ED1A0B428DBU);
    const std::uint64_t second = fold(high[0] ^ 0x8EBC6AF09C88C6E3U, high[1] ^ 0x589965CC75374CC3U);
    return fold(first ^ words()[0] ^ 0x9E3779B97F4A7C15U,
                second ^ words()[1] ^ 0xD1B54A32D192ED03U);
  }

  friend Lanes operator+(Lanes a, Lanes b) {
    return {a.low_ + b.low_, a.high_ + b.high_, a.rest_ + b.rest_};
  }
  friend Lanes operator-(Lanes a, Lanes b) {
    return {a.low_ - b.low_, a.high_ - b.high_, a.rest_ - b.rest_};
  }
  friend bool operator==(const Lanes& a, const Lanes& b) {
    return top_bits(std::bit_cast<Bytes>((a.low_ == b.low_) & (a.high_ == b.high_) &
                                         (a.rest_ == b.rest_))) == 0xFFFFU;
  }

 private:
  Lanes(Bytes low, Bytes high, Bytes rest) : low_(low), high_(high), rest_(rest) {}

  static Bytes spread(std::uint64_t bits) {
    return std::bit_cast<Bytes>(
        Words{bits_as_bytes[bits & 0xFFU], bits_as_bytes[bits >> 8U & 0xFFU]});
  }

  static std::uint64_t fold(std::uint64_t a, std::uint64_t b) {
    const auto product = static_cast<__uint128_t>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
  }

  Bytes low_{};
  Bytes high_{};
  Bytes rest_{};
};

}  // namespace mancala::detail
