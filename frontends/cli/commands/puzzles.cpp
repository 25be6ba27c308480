#include "study/puzzles.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "command.hpp"
#include "json.hpp"
#include "screens/terminal.hpp"

namespace mancala::cli {
namespace {

constexpr std::size_t usual_puzzles = 10;

std::vector<Game> games_in(const Invocation& call, const std::string& file,
                           const Variant& variant) {
  std::vector<Game> games;
  for (const Record& record : call.archive(file, variant).records) {
    if (record.variant.about().name == variant.about().name) {
      games.push_back(record.game());
    }
  }
  if (games.empty()) {
    throw InputError(fmt::format("{} holds no game of {}", file, variant.about().name));
  }
  return games;
}

void run_puzzles(const Invocation& call) {
  const Variant variant = call.variant();
  const auto count =
      call.arguments.number<std::size_t>("count", 1, 100'000).value_or(usual_puzzles);
  const auto file = call.arguments.text("from");
  app::PuzzleFinder finder(variant, call.folders,
                           call.seed().value_or(call.wants_json() ? 1 : app::any_seed()),
                           file ? games_in(call, *file, variant) : std::vector<Game>());
  if (!call.wants_json()) {
    Terminal terminal(call.console, call.catalog, call.folders, call.roster);
    terminal.work = [&finder, left = count](const app::Job& job) mutable {
      return app::Finding{.puzzle = left-- > 0 ? finder.find(job.level) : throw Quit()};
    };
    terminal.open("puzzles", variant);
    terminal.run();
    return;
  }
  Json list = Json::array();
  while (list.size() < count) {
    const auto puzzle = finder.find(
        static_cast<int>(1 + list.size() * app::top_puzzle_level / std::max(count, usual_puzzles)));
    if (!puzzle) {
      app::complain(fmt::format("warning: only {} of {} puzzles were found", list.size(), count));
      break;
    }
    list.push_back({{"position", to_string(puzzle->game.position())},
                    {"answer", to_string(puzzle->answer)},
                    {"line", to_json(puzzle->line)},
                    {"variant", puzzle->game.variant().name()},
                    {"depth", puzzle->length}});
  }
  std::ranges::stable_sort(list.get_ref<Json::array_t&>(), {},
                           [](const Json& each) { return each["depth"].get<int>(); });
  print(call.console, list);
}

}  // namespace

Command puzzles_command() {
  return {"puzzles",
          "VARIANT",
          "Find the one move that wins, in positions that get harder.",
          {{"count", "N", "how many (10)"},
           {"seed", "N", "makes the puzzles repeat"},
           {"from", "FILE", "find them in this file's games"},
           app::encoding_flag(),
           flags::json()},
          run_puzzles};
}

}  // namespace mancala::cli
