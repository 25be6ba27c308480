#pragma once

#include <string>
#include <string_view>

namespace mancala::support {

/// The text of a file that may have come from another program.
struct DecodedText {
  /// With no `named` encoding, bytes that are not UTF-8 are in the one that uchardet names. Throws
  /// `InputError` for an encoding that is not known.
  explicit DecodedText(std::string_view bytes, std::string_view named = {});

  std::string text;      ///< In UTF-8, with its line ends, marks and stray bytes as they were.
  std::string encoding;  ///< As `iconv` names it.
  bool is_guess = false;
};

/// The inverse of decoding. Throws `InputError` if the encoding lacks one of the characters.
std::string encoded(std::string_view text, const std::string& encoding);

/// `lines`, which end in `\n`, with the line ends that `file` has.
std::string with_line_ends_of(std::string_view file, std::string_view lines);

}  // namespace mancala::support
