#include "command.hpp"

#include <algorithm>

#include "players/player.hpp"
#include "search/alpha_beta.hpp"

namespace mancala::cli {

Game Invocation::game(const std::optional<Position>& usual_start) const {
  const Variant chosen = variant();
  const auto position = arguments.text("position");
  Game played(chosen, position ? chosen.position(*position) : usual_start.value_or(chosen.start()));
  played.play(arguments.text("moves").value_or(""));
  return played;
}

engine::Limits Invocation::limits(const engine::Limits& usual) const {
  const engine::Limits given{
      arguments.number<int>("depth", 1, engine::AlphaBeta::max_depth),
      arguments.number<std::uint64_t>("nodes", 1, app::most_nodes),
      arguments.number<engine::Milliseconds>("time", 1, app::most_milliseconds)};
  arguments.exclude("time", {"depth", "nodes"});
  arguments.exclude("depth", {"nodes"});
  return given == engine::Limits{} ? usual : given;
}

int Invocation::threads(int usual) const {
  return arguments.number<int>("threads", 1, app::most_threads).value_or(usual);
}

std::optional<std::uint64_t> Invocation::seed() const {
  return arguments.number<std::uint64_t>("seed", 0, INT64_MAX);
}

std::optional<Variant> Invocation::unnamed_variant() const {
  const auto name = arguments.text("variant");
  return name ? std::optional(catalog.variant(*name)) : std::nullopt;
}

std::vector<Record> Invocation::records(const std::string& file) const {
  std::vector<Record> all = load_records(file, catalog, unnamed_variant());
  if (const auto number = arguments.number<std::size_t>("game", 1, std::ssize(all))) {
    all = {all[*number - 1]};
  }
  for (const Record& record : all) {
    for (const std::string& warning : record.warnings) {
      app::complain("warning: " + warning);
    }
  }
  return all;
}

Flag flags::json() {
  return {"json", "", "print one JSON value and nothing else"};
}
Flag flags::position() {
  return {"position", "P", "start here: pits, stores and who moves, joined by hyphens"};
}
Flag flags::moves() {
  return {"moves", "M", "play these moves first, as in CFa"};
}
Flag flags::game() {
  return {"game", "N", "only the Nth game of the file"};
}
Flag flags::variant() {
  return {"variant", "VARIANT", "the game of a record that names none"};
}

Flag flags::depth() {
  return {"depth", "N", "search this many moves ahead"};
}
Flag flags::nodes() {
  return {"nodes", "N", "search this many positions; the result repeats exactly"};
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      menu_command(),  play_command(),     continue_command(), learn_command(),
      gui_command(),   variants_command(), rules_command(),    show_command(),
      perft_command(), replay_command(),   review_command(),   analyse_command(),
      solve_command(), tables_command(),   match_command(),    standings_command(),
      uci_command(),   fit_command(),      bench_command()};
  return all;
}

}  // namespace mancala::cli
