#pragma once

#include <mancala/game/catalog.hpp>

namespace mancala {

class Roster;

/// The whole command line, for the games in `catalog`. Returns the exit status: 0 for success,
/// 2 for wrong input and 1 for any other failure.
int run_cli(const Catalog& catalog, int argc, const char* const* argv);
/// The same, with the program's own players: see `<mancala/runner.hpp>`.
int run_cli(const Catalog& catalog, const Roster& roster, int argc, const char* const* argv);

}  // namespace mancala
