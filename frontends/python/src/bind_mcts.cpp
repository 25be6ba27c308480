#include <algorithm>

#include <mancala/learning.hpp>

#include "module.hpp"

namespace mancala::python {

namespace {

using namespace nb::literals;
using Floats = nb::ndarray<const float, nb::c_contig, nb::device::cpu>;

constexpr std::int64_t most_simulations = 1'000'000;

auto visits_of(const learning::Batch& batch, const nb::callable& evaluate, std::int64_t simulations,
               std::optional<std::int64_t> leaves, double exploration, double noise,
               std::int64_t seed) {
  const learning::MctsOptions options{
      static_cast<int>(between("simulations", simulations, 1, most_simulations)),
      leaves ? std::optional(static_cast<int>(between("leaves", *leaves, 1, most_simulations)))
             : std::nullopt,
      exploration, noise, static_cast<std::uint64_t>(between("seed", seed, 0, INT64_MAX))};
  const std::size_t width = learning::Observer(batch.variant()).width();
  const auto in_python = [&](std::span<const std::int16_t> cells) {
    auto observations = new_array<std::int16_t>({cells.size() / width, width});
    std::ranges::copy(cells, observations.data());
    const auto [priors, values] = nb::cast<std::pair<Floats, Floats>>(evaluate(observations));
    return learning::Evaluation{{priors.data(), priors.data() + priors.size()},
                                {values.data(), values.data() + values.size()}};
  };
  std::vector<learning::Stage> games;
  std::ranges::transform(batch.rows(), std::back_inserter(games), &learning::Batch::Row::stage);
  auto visits =
      new_array<std::int64_t>({games.size(), learning::action_names(batch.variant()).size()});
  std::ranges::copy(learning::mcts(games, in_python, options), visits.data());
  return visits;
}

}  // namespace

void bind_mcts(nb::module_& module) {
  module.def("mcts", visits_of, "batch"_a, "evaluate"_a, "simulations"_a, "leaves"_a.none(),
             "exploration"_a, "noise"_a, "seed"_a);
}

}  // namespace mancala::python
