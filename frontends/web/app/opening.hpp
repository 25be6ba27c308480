#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "folder.hpp"
#include "site.hpp"

namespace mancala::web {

/// Opens a record, a game file or a backup, which was picked, dropped or pasted. The name may be
/// empty.
void open_text(Site& site, const std::string& name, const std::string& text);

std::unique_ptr<screens::Screen> opening_screen(Site& site);

}  // namespace mancala::web
