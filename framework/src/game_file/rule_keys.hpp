#pragma once

#include <mancala/game/catalog.hpp>

#include "game_file/sheet.hpp"
#include "game_file/table.hpp"

namespace mancala::game_file {

/// Reads the list of policies, their tables and the options. Any key of the file that nothing has
/// asked for by then must be a policy's table.
void read_rules(Table& file, const Catalog& catalog, Sheet& sheet);

}  // namespace mancala::game_file
