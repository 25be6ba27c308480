#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include <mancala/game/catalog.hpp>
#include <mancala/game/game.hpp>

namespace mancala {

/// Reads records, or else a position or a list of moves on each line, and keeps the first
/// `most_moves` of each. Throws an `InputError` that names the file and the place.
std::vector<Game> load_openings(const std::filesystem::path& file, const Catalog& catalog,
                                const Variant& variant, std::size_t most_moves = SIZE_MAX,
                                std::string_view encoding = {});

}  // namespace mancala
