#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <unistd.h>

#include "command.hpp"

namespace mancala::cli {
namespace {

/// The window is a program of its own, named after this one, so that this one needs no display.
void run_gui(const Invocation& call) {
  std::error_code unknown;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  std::vector<std::string> words = call.arguments.words();
  words.insert(words.begin(), (unknown ? "mancala" : self.filename().string()) + "-gui");
  std::vector<Flag> passed_on = app::flags_of_every_command();
  std::ranges::move(app::flags_of_the_window(), std::back_inserter(passed_on));
  for (const Flag& flag : passed_on) {
    if (const auto value = call.arguments.text(flag.name)) {
      words.insert(words.end(), {"--" + flag.name, *value});
    }
  }
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  ::execv((self.parent_path() / words.front()).c_str(), pointers.data());
  ::execvp(pointers.front(), pointers.data());
  throw std::runtime_error(
      fmt::format("{} is neither beside this program nor on the PATH; build it with MANCALA_GUI=ON",
                  words.front()));
}

}  // namespace

Command gui_command() {
  return {"gui", "[VARIANT|FILE]", "Open the window, at its menu, a game or a record.",
          app::flags_of_the_window(), run_gui};
}

}  // namespace mancala::cli
