#include "platform/command_words.hpp"

#include <mancala/board/error.hpp>

#include "text/text.hpp"

// Boost can do this, but the Python package is built without it.

namespace mancala::app {

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words(1);
  char open_quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char next = command[at];
    if (next == '\\') {
      ++at;
      if (command.find_first_of("\\\"' \tn", at) != at) {
        throw InputError("a backslash escapes nothing in the command " + support::quote(command));
      }
      words.back() += command[at] == 'n' ? '\n' : command[at];
    } else if (open_quote == 0 ? next == '"' || next == '\'' : next == open_quote) {
      open_quote = open_quote == 0 ? next : '\0';
    } else if (open_quote == 0 && support::is_space(next)) {
      words.emplace_back();
    } else {
      words.back() += next;
    }
  }
  if (open_quote != 0) {
    throw InputError("a quote is not closed in the command " + support::quote(command));
  }
  std::erase(words, "");
  return words;
}

}  // namespace mancala::app
