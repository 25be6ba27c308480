#pragma once

#include <string>
#include <vector>

#include <mancala/game/catalog.hpp>
#include <mancala/game/game.hpp>

#include "command.hpp"

namespace mancala::cli {

/// Reads records, or else a position or a list of moves on each line, and keeps the first
/// `most_moves` of each. Throws an `InputError` that names the file and the place.
std::vector<Game> load_openings(const Invocation& call, const std::string& file,
                                const Variant& variant, std::size_t most_moves);

}  // namespace mancala::cli
