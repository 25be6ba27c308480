#include <map>
#include <tuple>

#include <nanobind/stl/tuple.h>

#include <mancala/board/notation.hpp>
#include <mancala/learning/batch.hpp>

#include "module.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;
using learning::Batch;
using Numbers = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

constexpr std::int64_t most_games = 1 << 20;

Batch::Terms terms_of(std::int64_t seed, std::int64_t opening, std::int64_t max_moves,
                      bool restart) {
  return {static_cast<std::uint64_t>(between("seed", seed, 0, INT64_MAX)),
          static_cast<int>(between("opening", opening, 0, 1000)),
          static_cast<std::size_t>(between("max_moves", max_moves, opening + 1, INT32_MAX)),
          restart};
}

Batch batch_from_start(const Rules& rules, std::int64_t size, std::int64_t seed,
                       std::int64_t opening, std::int64_t max_moves, bool restart) {
  const Game start = start_of(rules);
  Batch batch(start.variant(),
              std::vector(static_cast<std::size_t>(between("size", size, 1, most_games)),
                          Batch::Row(learning::Stage(start))),
              terms_of(seed, opening, max_moves, restart));
  batch.reset();
  return batch;
}

Batch batch_of(const std::vector<const Held*>& games, std::int64_t seed, std::int64_t max_moves,
               bool restart) {
  between("the number of games", std::ssize(games), 1, most_games);
  std::vector<Batch::Row> rows;
  rows.reserve(games.size());
  for (const Held* const held : games) {
    rows.emplace_back(held->stage());
  }
  return {games.front()->game.variant(), std::move(rows), terms_of(seed, 0, max_moves, restart)};
}

template <class T>
auto column_of(const auto& rows, const auto& value_of) {
  auto array = new_array<T>({rows.size()});
  std::ranges::transform(rows, array.data(), [&](const auto& row) {
    return static_cast<T>(std::invoke(value_of, row));
  });
  return array;
}

auto observations_of(const Batch& batch, bool is_final, std::optional<std::int64_t> player) {
  const learning::Observer observer(batch.variant());
  const auto viewer =
      player ? std::optional(sides[static_cast<std::size_t>(between("player", *player, 0, 1))])
             : std::nullopt;
  auto array = new_array<std::int16_t>({batch.rows().size(), observer.width()});
  for (std::int16_t* cells = array.data(); const Batch::Row& row : batch.rows()) {
    observer.write(is_final ? row.last_scene : row.stage.scene(),
                   viewer.value_or(is_final ? row.last_player : row.stage.player()),
                   std::exchange(cells, cells + observer.width()));
  }
  return array;
}

auto masks_of(const Batch& batch) {
  const std::size_t width = batch.rows().empty() ? learning::action_names(batch.variant()).size()
                                                 : batch.rows().front().stage.action_count();
  auto array = new_array<bool>({batch.rows().size(), width});
  for (std::size_t cell = 0; const Batch::Row& row : batch.rows()) {
    const std::uint32_t mask = batch.mask_of(row);
    for (std::size_t action = 0; action < width; ++action) {
      array.data()[cell++] = (mask >> action & 1U) != 0;
    }
  }
  return array;
}

nb::tuple step_all(Batch& batch, const Numbers& actions) {
  std::vector<Batch::Result> results(actions.size());
  batch.step({actions.data(), actions.size()}, results);
  return nb::make_tuple(column_of<float>(results, &Batch::Result::reward),
                        column_of<bool>(results, &Batch::Result::terminated),
                        column_of<bool>(results, &Batch::Result::truncated));
}

Held game_in(const Batch& batch, std::int64_t index) {
  const learning::Stage stage = batch.take({&index, 1}).rows().front().stage;
  const bool north_began = stage.moves() == 0 && stage.first() == Side::north;
  return {stage.game(), north_began ? std::optional(Side::north) : std::nullopt,
          stage.unfinished()};
}

/// Its origin's number, whether North chooses first there, its actions, and how the last game ended
/// and whether North ended it.
using PickledRow = std::tuple<std::size_t, bool, std::vector<int>, std::string, bool>;
/// A game of the variant and then each origin, the rows, and the terms.
using PickledBatch = std::tuple<std::vector<Held>, std::vector<PickledRow>,
                                std::tuple<std::uint64_t, int, std::size_t, bool>>;

PickledBatch state_of(const Batch& batch) {
  std::vector<Held> origins{{Game(batch.variant())}};
  std::map<const Game*, std::size_t> numbers;
  std::vector<PickledRow> rows;
  for (const auto& [stage, last_scene, last_player] : batch.rows()) {
    const auto [number, is_new] = numbers.try_emplace(&stage.origin(), origins.size());
    if (is_new) {
      origins.push_back({stage.origin()});
    }
    rows.emplace_back(number->second, stage.first() == Side::north, stage.actions(),
                      to_string(Position(last_scene.board)), last_player == Side::north);
  }
  const auto& [seed, opening_moves, most_moves, restarts] = batch.terms();
  return {origins, rows, {seed, opening_moves, most_moves, restarts}};
}

void restore(Batch& batch, const PickledBatch& state) {
  const auto& [origins, pickled_rows, terms] = state;
  const Variant& variant = origins.at(0).game.variant();
  std::map<std::size_t, learning::Stage> starts;
  std::vector<Batch::Row> rows;
  for (const auto& [origin, north_begins, actions, last_position, north_ended] : pickled_rows) {
    const Side first = north_begins ? Side::north : Side::south;
    Batch::Row& row =
        rows.emplace_back(starts.try_emplace(origin, origins.at(origin).game, first).first->second);
    for (const int action : actions) {
      row.stage.check(action);
      row.stage.step(action);
    }
    row.last_scene = {variant.position(last_position).board()};
    row.last_player = north_ended ? Side::north : Side::south;
  }
  const auto& [seed, opening_moves, most_moves, restarts] = terms;
  new (&batch) Batch(variant, std::move(rows), {seed, opening_moves, most_moves, restarts});
}

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<Batch>(module, "Batch")
      .def_static("starting", batch_from_start, "variant"_a, "size"_a, "seed"_a, "opening"_a,
                  "max_moves"_a, "restart"_a)
      .def_static("of", batch_of, "games"_a, "seed"_a, "max_moves"_a, "restart"_a)
      .def("__len__", [](const Batch& batch) { return batch.rows().size(); })
      .def("__getstate__", state_of)
      .def("__setstate__", restore)
      .def("copy", [](const Batch& batch) { return batch; })
      .def("take", [](const Batch& batch,
                      const Numbers& rows) { return batch.take({rows.data(), rows.size()}); })
      .def("action_names",
           [](const Batch& batch) { return learning::action_names(batch.variant()); })
      .def("observation_names",
           [](const Batch& batch) { return learning::Observer(batch.variant()).names(); })
      .def("observe", observations_of, "final"_a, "player"_a.none())
      .def("masks", masks_of)
      .def("players",
           [](const Batch& batch) {
             return column_of<std::int8_t>(
                 batch.rows(), [](const Batch::Row& row) { return row.stage.player(); });
           })
      .def("random_actions",
           [](Batch& batch) {
             auto actions = new_array<std::int64_t>({batch.rows().size()});
             batch.draw_actions({actions.data(), actions.size()});
             return actions;
           })
      .def("step", step_all)
      .def("reset", &Batch::reset, "seed"_a.none())
      .def("game", game_in);
}

}  // namespace mancala::python
