#pragma once

#include "tables/endgame_table.hpp"

namespace mancala::engine {

/// Works out the values of an endgame table, layer by layer, and returns the most seeds that it
/// finished.
int fill_table(const Variant& variant, const EndgameTable::Build& build,
               std::span<std::int8_t> values);

}  // namespace mancala::engine
