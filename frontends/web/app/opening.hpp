#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "site.hpp"

namespace mancala::web {

/// The most that the page takes in from one file.
inline constexpr std::size_t most_bytes_opened = std::size_t{8} << 20U;

/// Opens a record, a game file or a backup, which was picked, dropped or pasted. The name may be
/// empty.
void open_text(Site& site, const std::string& name, const std::string& text);

/// Keeps records in a file of their own, and returns the address at which to study them; or that
/// game of them, from 1. The same text always gets the same file, so its notes are found again.
std::string keep_for_study(Site& site, const std::string& text, std::size_t game = 0);

/// The file behind such an address. Throws `InputError` if there is none.
std::filesystem::path study_file(const Site& site, const std::string& name);

}  // namespace mancala::web
