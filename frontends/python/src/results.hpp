#pragma once

#include <tuple>

#include <nanobind/stl/tuple.h>

#include <mancala/runner/contest.hpp>

#include "module.hpp"

// The runner's results, as the fields of the package's dataclasses.

namespace mancala::python {

/// The fields of a `mancala.GameResult`, in order.
using GameRow = std::tuple<std::uint64_t, std::string, std::string, int, std::size_t, bool,
                           std::string, std::string, std::uint64_t, std::string>;

GameRow row_of(const PlayedGame& played);

/// Those of a `mancala.MatchResult`, from its games.
nb::dict statistics_of(const nb::iterable& games);
/// Those of a `mancala.SprtResult`.
nb::dict verdict_of(const Sprt& test, const PairCounts& pairs);
/// The table as text, and for each player the fields of a `mancala.Rating` and of their forfeits.
nb::tuple ranking_of(std::vector<Pairing> pairings);

}  // namespace mancala::python
