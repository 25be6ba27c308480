#include "learning/fit.hpp"

#include <fmt/format.h>

#include "command.hpp"
#include "files/files.hpp"
#include "players/player.hpp"
#include "terminal/progress.hpp"
#include "text/unicode.hpp"

namespace mancala::cli {
namespace {

void run_fit(const Invocation& call) {
  const Variant variant = call.variant();
  engine::Fitting fitting;
  fitting.positions = call.arguments.number<std::uint64_t>("positions", 1, app::most_nodes)
                          .value_or(fitting.positions);
  fitting.nodes =
      call.arguments.number<std::uint64_t>("nodes", 1, app::most_nodes).value_or(fitting.nodes);
  fitting.seed = call.seed().value_or(fitting.seed);
  fitting.threads = call.threads(all_cores());
  const std::filesystem::path file = std::filesystem::absolute(
      call.arguments.text("output").value_or(call.folders.evaluation_file(variant).string()));
  std::filesystem::create_directories(file.parent_path());
  {
    Progress progress;
    fitting.on_progress = [&](double done) { progress.bar("playing and learning", done); };
    support::replace_file(
        file,
        to_string(engine::fit(variant, fitting),
                  fmt::format("mancala fit {} --positions {} --nodes {} --seed {}", variant.name(),
                              fitting.positions, fitting.nodes, fitting.seed)));
  }
  call.console.say("The evaluation is in " + support::printable(file.string()));
  if (!call.arguments.has("output")) {
    call.console.say("Hard will use it for this variant from now on.");
  }
}

}  // namespace

Command fit_command() {
  return {"fit",
          "VARIANT",
          "Fit an evaluation to a variant's own self-play, for Hard to use.",
          {{"positions", "N", "learn from this many (4000000)"},
           {"nodes", "N", "search this many for each (300)"},
           {"seed", "N", "the same seed gives the same weights (1)"},
           {"threads", "N", "use this many threads (all)"},
           {"output", "FILE", "write it here, not where Hard looks"}},
          run_fit};
}

}  // namespace mancala::cli
