#include <memory>
#include <tuple>

#include <fmt/format.h>
#include <pthread.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "errand.hpp"
#include "module.hpp"
#include "players/player_spec.hpp"
#include "resources/memory.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;
using Count = std::optional<std::int64_t>;

/// Each call has an engine of its own, so that it repeats. The last one's weights are read only
/// once.
Engine engine_for(const Variant& variant, std::int64_t threads, Count megabytes = {}) {
  static std::unique_ptr<std::pair<std::string, Engine>> last;
  // A forked child has none of that engine's threads, so it may neither use it nor destroy it.
  [[maybe_unused]] static const int forgets =
      ::pthread_atfork(nullptr, nullptr, [] { std::ignore = last.release(); });
  if (const std::string key =
          fmt::format("{} {} {}", variant.key(), threads, megabytes.value_or(-1));
      !last || last->first != key) {
    Equipment equipment = folders().equipment(variant);
    equipment.threads = static_cast<int>(between("threads", threads, 1, app::most_threads));
    if (megabytes) {
      equipment.memory =
          static_cast<std::size_t>(between("memory", *megabytes, 16, 1 << 24)) * engine::megabyte;
    }
    last = std::make_unique<std::pair<std::string, Engine>>(key, Engine(variant, equipment));
  }
  return last->second.twin();
}

nb::dict fields_of(const Analysis& analysis) {
  nb::list lines;
  for (const auto& [move, value, line, share] : analysis.lines) {
    lines.append(nb::make_tuple(to_string(move), value.seeds, value.proved, names_of(line), share));
  }
  nb::dict fields;
  fields["moves"] = lines;
  fields["depth"] = analysis.depth;
  fields["nodes"] = analysis.nodes;
  fields["seconds"] = analysis.seconds;
  return fields;
}

nb::dict fields_of(const Solution& solution) {
  nb::list moves;
  for (const auto& [move, bounds] : solution.moves) {
    moves.append(nb::make_tuple(to_string(move), bounds.lower, bounds.upper));
  }
  nb::dict fields;
  fields["winner"] = solution.winner() ? std::optional(word_for(*solution.winner())) : std::nullopt;
  fields["south_margin"] = solution.south_margin;
  fields["lower"] = solution.south_bounds.lower;
  fields["upper"] = solution.south_bounds.upper;
  fields["best"] = solution.best ? std::optional(to_string(*solution.best)) : std::nullopt;
  fields["within"] = solution.within;
  fields["moves"] = moves;
  fields["nodes"] = solution.nodes;
  fields["seconds"] = solution.seconds;
  return fields;
}

double fields_of(double fraction) {
  return fraction;
}

/// Passes news of that type to a Python function, unless it is None.
template <class News>
std::function<void(const News&)> reporter(Errand& errand, nb::handle progress) {
  if (progress.is_none()) {
    return {};
  }
  return [&errand, progress](const News& news) { errand.call([&] { progress(fields_of(news)); }); };
}

// Each takes a copy of the game, which other Python threads are then free to change.

nb::dict analysis_of(Held held, Count time_ms, Count nodes, Count depth, std::int64_t threads,
                     bool all_moves, std::uint64_t seed, nb::handle progress) {
  if (held.game.is_over()) {
    throw InputError("the game is over");
  }
  const Limits limits = limits_of(time_ms, nodes, depth);
  Engine engine = engine_for(held.game.variant(), threads);
  engine.new_game(seed);
  Analysis analysis;
  Errand errand;
  errand.run([&] {
    analysis = engine.analyse(held.game, limits == Limits{} ? usual_limits : limits,
                              {all_moves, errand.stop(), reporter<Analysis>(errand, progress)});
  });
  nb::dict fields = fields_of(analysis);
  fields["best"] = to_string(gather_move(held.game.position().turn(), [&](Side side) {
    return engine.pick(analysis, side).move.pick();
  }));
  return fields;
}

nb::dict solution_of(Held held, Count time_ms, std::int64_t threads, Count memory, bool all_moves,
                     nb::handle progress) {
  const Limits limits = limits_of(time_ms, {}, {});
  Engine engine = engine_for(held.game.variant(), threads, memory);
  Solution solution;
  Errand errand;
  errand.run([&] {
    solution = engine.solve(
        held.game, {all_moves, limits.time, errand.stop(), reporter<Solution>(errand, progress)});
  });
  return fields_of(solution);
}

nb::tuple review_of(Held held, Count time_ms, Count nodes, Count depth, std::int64_t threads,
                    nb::handle progress) {
  const Limits limits = limits_of(time_ms, nodes, depth);
  Engine engine = engine_for(held.game.variant(), threads);
  Review review;
  Errand errand;
  errand.run([&] {
    review = engine.review(held.game, limits, {errand.stop(), reporter<double>(errand, progress)});
  });
  nb::list remarks;
  for (const Remark& each : review.remarks) {
    remarks.append(nb::make_tuple(remarks.size() + 1, word_for(each.side), to_string(each.played),
                                  to_string(each.best), each.cost, each.south_value, each.proved,
                                  each.is_mistake, names_of(each.punishment),
                                  names_of(each.best_line)));
  }
  return nb::make_tuple(
      remarks, review.turning_point ? std::optional(*review.turning_point + 1) : std::nullopt);
}

}  // namespace

void bind_engine(nb::module_& module) {
  module.def("analyse", analysis_of, "game"_a, "time_ms"_a.none(), "nodes"_a.none(),
             "depth"_a.none(), "threads"_a, "all_moves"_a, "seed"_a, "progress"_a.none());
  module.def("solve", solution_of, "game"_a, "time_ms"_a.none(), "threads"_a, "memory"_a.none(),
             "all_moves"_a, "progress"_a.none());
  module.def("review", review_of, "game"_a, "time_ms"_a.none(), "nodes"_a.none(), "depth"_a.none(),
             "threads"_a, "progress"_a.none());
}

}  // namespace mancala::python
