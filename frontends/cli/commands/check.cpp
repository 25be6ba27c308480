#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/game/conformance.hpp>

#include "command.hpp"

namespace mancala::cli {

namespace {

void run_check(const Invocation& call) {
  const Variant variant = call.variant();
  const bool lists_members = call.arguments.has("members");
  call.console.say(lists_members ? "Each policy, and the members that were found in it:"
                                 : "The rules that are tested:");
  for (const AnyPolicy& policy : variant.policies()) {
    const std::string text =
        lists_members ? fmt::format("{}", fmt::join(policy.members(), ", ")) : policy.summary();
    if (!text.empty()) {
      call.console.row(fmt::format("  {:<22} ", policy.name()),
                       policy.is_in_force() ? text : "(not in force) " + text);
    }
  }
  call.console.flush();
  check_game(variant);
  call.console.say(variant.name() + " passes every check.");
}

}  // namespace

Command check_command() {
  return {"check",
          "VARIANT",
          "Test a game's rules by random play.",
          {{"members", "", "list the C++ members that were found in each policy"}},
          run_check};
}

}  // namespace mancala::cli
