#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <memory>
#include <system_error>
#include <tuple>

#include <fmt/format.h>
#include <iconv.h>

namespace mancala::support {

namespace {

class Converter {
 public:
  Converter(const char* to, const char* from) : handle_(::iconv_open(to, from), ::iconv_close) {
    if (reinterpret_cast<std::intptr_t>(handle_.get()) == -1) {
      std::ignore = handle_.release();
      throw std::system_error(errno, std::generic_category(), fmt::format("cannot read {}", from));
    }
  }

  /// Each `unit` of bytes that is not valid becomes `replacement`.
  template <class Char>
  std::basic_string<Char> convert(std::string_view bytes, const Char* replacement,
                                  std::size_t unit) {
    std::basic_string<Char> result;
    std::array<Char, 256> buffer{};
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
      char* out = reinterpret_cast<char*>(buffer.data());
      std::size_t room = sizeof buffer;
      const bool stuck =
          ::iconv(handle_.get(), &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
      result.append(buffer.data(), (sizeof buffer - room) / sizeof(Char));
      if (stuck) {
        result += replacement;
        in += std::min(unit, left);
        left -= std::min(unit, left);
      }
    }
    return result;
  }

 private:
  std::unique_ptr<void, int (*)(iconv_t)> handle_;
};

// Unlike WCHAR_T, this refuses surrogates and what lies beyond Unicode.
constexpr const char* wide_encoding = "UTF-32LE";
static_assert(sizeof(wchar_t) == 4);

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

/// Controls, line separators, the marks that reorder text and the byte-order mark.
bool is_unprintable(wchar_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

}  // namespace

std::string to_utf8(std::string_view bytes, const char* encoding) {
  const std::size_t unit = std::string_view(encoding).starts_with("UTF-16") ? 2 : 1;
  return Converter("UTF-8", encoding).convert(bytes, "\uFFFD", unit);
}

std::string to_utf8(std::wstring_view characters) {
  static thread_local Converter converter("UTF-8", wide_encoding);
  return converter.convert(
      {reinterpret_cast<const char*>(characters.data()), characters.size() * sizeof(wchar_t)},
      "\uFFFD", sizeof(wchar_t));
}

std::wstring characters_of(std::string_view text) {
  static thread_local Converter converter(wide_encoding, "UTF-8");
  return converter.convert(text, L"\uFFFD", 1);
}

bool is_utf8(std::string_view bytes) {
  return is_ascii(bytes) ||
         Converter("UTF-8", "UTF-8").convert(bytes, "", 1).size() == bytes.size();
}

std::string plain_lines(std::string_view text) {
  constexpr std::string_view mark = "\uFEFF";
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    // Files that were joined end to end have marks in the middle too.
    if (text.starts_with(mark)) {
      text.remove_prefix(mark.size());
    } else {
      plain += text.front() == '\r' ? '\n' : text.front();
      text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
  }
  return plain;
}

std::string printable(std::string_view text) {
  std::wstring shown;
  for (const wchar_t c : characters_of(text)) {
    if (c == L'\n' || c == L'\t') {
      shown += L' ';
    } else if (is_unprintable(c)) {
      shown += characters_of(
          fmt::format("\\{}{:02x}", c < 0x100 ? 'x' : 'u', static_cast<std::uint32_t>(c)));
    } else {
      shown += c;
    }
  }
  return to_utf8(shown);
}

std::size_t columns_of(std::string_view text) {
  static auto* const unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const previous = ::uselocale(unicode);
  int columns = 0;
  for (const wchar_t c : characters_of(text)) {
    columns += std::abs(::wcwidth(c));  // It gives -1 for a character that it does not know.
  }
  ::uselocale(previous);
  return static_cast<std::size_t>(columns);
}

}  // namespace mancala::support
