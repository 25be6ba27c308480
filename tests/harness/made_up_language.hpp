#pragma once

#include <string>
#include <string_view>

namespace mancala::test {

/// While it lives, the program speaks a language that is made from what `xgettext` collects. Each
/// message has brackets round it, and an accent for each of its lower-case letters.
class MadeUpLanguage {
 public:
  MadeUpLanguage();
  MadeUpLanguage(const MadeUpLanguage&) = delete;
  MadeUpLanguage& operator=(const MadeUpLanguage&) = delete;
  ~MadeUpLanguage();

  /// What is wrong with a text that a player is shown: plain English, or a piece of a sentence in a
  /// blank. Empty if nothing is.
  static std::string fault_in(std::string_view text);
};

}  // namespace mancala::test
