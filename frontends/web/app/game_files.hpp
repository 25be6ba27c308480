#pragma once

#include <filesystem>
#include <string>

#include "site.hpp"

namespace mancala::web {

// The folder `games` holds one `.toml` file for each game, and its other versions as `.earlier`.

/// Puts a game in the menus, in place of any other version of it, and goes to its set-up. Throws
/// `InputError`.
void use_game_file(Site& site, const std::string& text);

/// Adds a backup's file, which never takes the place of a game that is here. Returns false if the
/// folder has it already.
bool add_game_file(Site& site, const std::filesystem::path& name, const std::string& text);

std::unique_ptr<screens::Screen> game_files_screen(Site& site);

}  // namespace mancala::web
