#include "text/imported.hpp"

#include "text/unicode.hpp"

namespace mancala::support {

ImportedText::ImportedText(std::string_view bytes) {
  // UTF-16 shows itself by its mark, or by one zero byte in its first character.
  const bool half_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  if (half_zero || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    const bool big = bytes[0] == '\0' || bytes.starts_with("\xFE\xFF");
    text = plain_lines(to_utf8(bytes, big ? "UTF-16BE" : "UTF-16LE"));
  } else {
    guessed = !is_utf8(bytes);
    text = guessed ? plain_lines(to_utf8(bytes, "WINDOWS-1252")) : plain_lines(bytes);
  }
}

}  // namespace mancala::support
