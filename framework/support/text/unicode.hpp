#pragma once

#include <string>
#include <string_view>

namespace mancala::support {

/// Removes one character from the front of non-empty UTF-8. A stray byte reads as Windows-1252.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);

/// A file's bytes as UTF-8 with `\n` line ends, from UTF-8, UTF-16 or Windows-1252.
std::string decode_text(std::string_view bytes);

/// One line of valid UTF-8 that is safe to show: control characters are spelled out, as `\x1b`.
std::string printable(std::string_view text);

}  // namespace mancala::support
