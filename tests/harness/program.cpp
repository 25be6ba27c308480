#include "harness/program.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

namespace mancala::test {

std::string Program::environment() const {
  return fmt::format(
      "cd '{0}' && export XDG_DATA_HOME='{0}/data' XDG_CACHE_HOME='{0}/cache' PATH='{1}':\"$PATH\" "
      "&& ",
      scratch.path().string(), MANCALA_BIN_DIR);
}

Finished Program::shell(const std::string& command, const std::string& input) const {
  write_file(scratch / ".in", input);
  // NOLINTBEGIN(bugprone-command-processor): the tests type at a shell, as users do.
  const int status =
      std::system(fmt::format("{}( {} ) <.in >.out 2>.err", environment(), command).c_str());
  // NOLINTEND(bugprone-command-processor)
  return {WEXITSTATUS(status), contents(scratch / ".out"), contents(scratch / ".err")};
}

Finished Program::run(const std::string& arguments, const std::string& input) const {
  return shell("mancala " + arguments, input);
}

Json Program::json(const std::string& arguments) const {
  const Finished finished = run(arguments + " --json");
  EXPECT_EQ(finished.status, 0) << finished.err;
  return Json::parse(finished.out);
}

std::unique_ptr<app::Process> Program::start(const std::string& arguments) const {
  return std::make_unique<app::Process>(
      std::vector<std::string>{"sh", "-c", environment() + "exec mancala " + arguments},
      [](std::string_view /*line*/) {});
}

std::string await_line(app::Process& process, std::string_view text) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (const auto line = process.receive(deadline)) {
    if (line->find(text) != std::string::npos) {
      return *line;
    }
  }
  return {};
}

}  // namespace mancala::test
