#pragma once

#include <mancala/game/catalog.hpp>

namespace mancala {

/// The whole command line, for the games in `catalog`. Returns the exit status: 0 for success,
/// 2 for wrong input and 1 for any other failure.
int run_cli(const Catalog& catalog, int argc, const char* const* argv);

}  // namespace mancala
