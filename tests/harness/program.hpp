#pragma once

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "platform/process.hpp"

namespace mancala::test {

using Json = nlohmann::json;

struct Finished {
  int status = -1;
  std::string out;
  std::string err;
};

/// Runs the real `mancala`, with folders of its own.
class Program : public testing::Test {
 protected:
  /// `arguments` are read by a shell, in the scratch folder.
  [[nodiscard]] Finished run(const std::string& arguments, const std::string& input = "") const;
  [[nodiscard]] Finished shell(const std::string& command, const std::string& input = "") const;
  /// The output of a command that must succeed with `--json`.
  [[nodiscard]] Json json(const std::string& arguments) const;
  /// Starts it in the background. It is killed, with no warning, when the result is destroyed.
  [[nodiscard]] std::unique_ptr<app::Process> start(const std::string& arguments) const;
  [[nodiscard]] std::filesystem::path saves() const { return scratch / "data/mancala"; }

  Scratch scratch;

 private:
  [[nodiscard]] std::string environment() const;
};

/// Reads until a line has `text` in it, and returns that line; empty if none comes in good time.
std::string await_line(app::Process& process, std::string_view text);

}  // namespace mancala::test
