#pragma once

#include <mancala/game/catalog.hpp>

namespace mancala {

class Roster;

/// The whole window, for the games in `catalog`. Returns the exit status, as `run_cli` does.
int run_gui(const Catalog& catalog, int argc, const char* const* argv);
/// The same, with the program's own players: see `<mancala/runner.hpp>`.
int run_gui(const Catalog& catalog, const Roster& roster, int argc, const char* const* argv);

}  // namespace mancala
