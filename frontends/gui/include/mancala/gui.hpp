#pragma once

#include <mancala/game/catalog.hpp>

namespace mancala {

/// The whole window, for the games in `catalog`. Returns the exit status, as `run_cli` does.
int run_gui(const Catalog& catalog, int argc, const char* const* argv);

}  // namespace mancala
