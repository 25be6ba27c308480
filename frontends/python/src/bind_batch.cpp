
#include <nanobind/ndarray.h>

#include "batch.hpp"
#include "module.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;

constexpr std::int64_t most_games = 1 << 20;

/// A new array each time, so that one that the caller has kept is never overwritten.
template <class T>
nb::ndarray<nb::numpy, T> new_array(std::initializer_list<std::size_t> shape) {
  std::size_t size = 1;
  for (const std::size_t length : shape) {
    size *= length;
  }
  void* const block = ::operator new(size * sizeof(T));
  return {block, shape, nb::capsule(block, [](void* owned) noexcept { ::operator delete(owned); })};
}

template <class T>
auto column_of(const Batch& batch, const auto& value_of) {
  auto array = new_array<T>({batch.slots().size()});
  for (std::size_t index = 0; index < array.size(); ++index) {
    array.data()[index] = static_cast<T>(value_of(index));
  }
  return array;
}

auto observations_of(const Batch& batch, bool is_final, std::optional<std::int64_t> player) {
  const std::size_t width = batch.observer().names().size();
  const auto viewer =
      player ? std::optional(sides[static_cast<std::size_t>(between("player", *player, 0, 1))])
             : std::nullopt;
  auto array = new_array<std::int16_t>({batch.slots().size(), width});
  for (std::int16_t* row = array.data(); const Batch::Slot& slot : batch.slots()) {
    batch.observer().write(is_final ? slot.last_scene : slot.scene,
                           viewer.value_or(is_final ? slot.last_player : slot.player),
                           std::exchange(row, row + width));
  }
  return array;
}

auto masks_of(const Batch& batch) {
  const std::size_t width = batch.action_names().size();
  auto array = new_array<bool>({batch.slots().size(), width});
  for (std::size_t cell = 0; const Batch::Slot& slot : batch.slots()) {
    for (std::size_t action = 0; action < width; ++action) {
      array.data()[cell++] = (slot.mask >> action & 1U) != 0;
    }
  }
  return array;
}

nb::tuple step(
    Batch& batch,
    const nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>& actions) {
  batch.check({actions.data(), actions.size()});
  auto rewards = new_array<float>({actions.size()});
  auto terminated = new_array<bool>({actions.size()});
  auto truncated = new_array<bool>({actions.size()});
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const Batch::Result result = batch.step(index, static_cast<int>(actions.data()[index]));
    rewards.data()[index] = result.reward;
    terminated.data()[index] = result.terminated;
    truncated.data()[index] = result.truncated;
  }
  return nb::make_tuple(rewards, terminated, truncated);
}

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<Batch>(module, "Batch")
      .def("__init__",
           [](Batch* batch, const Rules& rules, std::int64_t size, std::int64_t seed,
              std::int64_t opening, std::int64_t max_moves) {
             new (batch) Batch(start_of(rules),
                               {static_cast<std::size_t>(between("size", size, 1, most_games)),
                                static_cast<std::uint64_t>(between("seed", seed, 0, INT64_MAX)),
                                static_cast<int>(between("opening", opening, 0, 1000)),
                                static_cast<std::size_t>(
                                    between("max_moves", max_moves, opening + 1, INT32_MAX))});
           })
      .def("__len__", [](const Batch& batch) { return batch.slots().size(); })
      .def("action_names", &Batch::action_names)
      .def("observation_names", [](const Batch& batch) { return batch.observer().names(); })
      .def("observe", observations_of, "final"_a, "player"_a.none())
      .def("masks", masks_of)
      .def("players",
           [](const Batch& batch) {
             return column_of<std::int8_t>(
                 batch, [&](std::size_t index) { return batch.slots()[index].player; });
           })
      .def("random_actions",
           [](Batch& batch) {
             return column_of<std::int64_t>(
                 batch, [&](std::size_t index) { return batch.random_action(index); });
           })
      .def("step", step)
      .def("reset", &Batch::reset, "seed"_a.none())
      .def("game", [](const Batch& batch, std::int64_t index) {
        return Held{batch
                        .slots()[static_cast<std::size_t>(
                            between("index", index, 0, std::ssize(batch.slots()) - 1))]
                        .game};
      });
}

}  // namespace mancala::python
