#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <fmt/format.h>

namespace mancala::support {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;

bool is_surrogate(char32_t c) {
  return c >= 0xD800 && c <= 0xDFFF;
}

char32_t byte_at(std::string_view text, std::size_t index) {
  return static_cast<unsigned char>(text[index]);
}

char32_t from_windows_1252(char32_t byte) {
  static constexpr std::array<char32_t, 32> from_0x80{
      0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// UTF-16 shows itself by its mark, or by a zero byte in its first character.
bool is_utf16(std::string_view bytes, std::string_view mark, std::size_t high_byte) {
  return bytes.starts_with(mark) ||
         (bytes.size() >= 2 && bytes[high_byte] == '\0' && bytes[1 - high_byte] != '\0');
}

std::string from_utf16(std::string_view bytes, std::size_t high_byte) {
  const auto unit = [&](std::size_t at) -> char32_t {
    return byte_at(bytes, at + high_byte) << 8U | byte_at(bytes, at + 1 - high_byte);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t c = unit(at);
    if (c >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      c = 0x10000 + ((c & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
    }
    append_utf8(text, is_surrogate(c) ? replacement : c);
  }
  return text;
}

/// Controls, line separators and the marks that reorder text.
bool is_unprintable(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const char32_t lead = byte_at(text, 0);
  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<std::uint8_t>(lead)));
  if (length >= 2 && length <= 4 && length <= text.size()) {
    char32_t c = lead & (0x7FU >> length);
    std::size_t read = 1;
    for (; read < length && byte_at(text, read) >> 6U == 2; ++read) {
      c = c << 6U | (byte_at(text, read) & 0x3FU);
    }
    static constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (read == length && c >= least[length] && c <= 0x10FFFF && !is_surrogate(c)) {
      text.remove_prefix(length);
      return c;
    }
  }
  text.remove_prefix(1);
  return from_windows_1252(lead);
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned tail = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(0xFF80U >> tail | character >> (6 * tail));
  while (tail-- > 0) {
    text += static_cast<char>(0x80U | (character >> (6 * tail) & 0x3FU));
  }
}

std::string decode_text(std::string_view bytes) {
  std::string narrowed;
  if (const bool little = is_utf16(bytes, "\xFF\xFE", 1);
      little || is_utf16(bytes, "\xFE\xFF", 0)) {
    narrowed = from_utf16(bytes, little ? 1 : 0);
    bytes = narrowed;
  }
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const char32_t c = take_character(bytes);
    // Files that were joined end to end have marks in the middle too.
    if (c != byte_order_mark && (c != '\r' || !bytes.starts_with('\n'))) {
      append_utf8(text, c == '\r' ? U'\n' : c);
    }
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '\n' || c == '\t') {
      shown += ' ';
    } else if (is_unprintable(c)) {
      shown += fmt::format("\\{}{:02x}", c < 0x100 ? 'x' : 'u', static_cast<std::uint32_t>(c));
    } else {
      append_utf8(shown, c);
    }
  }
  return shown;
}

}  // namespace mancala::support
