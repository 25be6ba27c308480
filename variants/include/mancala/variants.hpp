#pragma once

#include <mancala/game/catalog.hpp>

namespace mancala {

/// Every game that comes with the library. Add your own to the copy that is returned.
Catalog standard_catalog();

}  // namespace mancala
