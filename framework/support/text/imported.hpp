#pragma once

#include <string>
#include <string_view>

namespace mancala::support {

/// A record that came from another program, which alone may be in another encoding than UTF-8.
struct ImportedText {
  explicit ImportedText(std::string_view bytes);

  std::string text;      ///< In UTF-8, as `plain_lines` gives it.
  bool guessed = false;  ///< It was taken to be Windows-1252, for want of a better idea.
};

}  // namespace mancala::support
