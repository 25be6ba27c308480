#pragma once

#include <mancala/game/catalog.hpp>

namespace mancala {

/// Every game that comes with the library. Add your own to the copy that is returned; a game of
/// yours takes over any name that one of these has.
Catalog standard_catalog();

}  // namespace mancala
