#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace mancala::web {

/// The most that the page takes in from one file, other than a backup.
inline constexpr std::size_t most_bytes_opened = std::size_t{8} << 20U;

/// In order of name. A folder that is not there has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);
/// Returns false if the folder has that text already. It takes another name if its own is in use.
bool add_file(const std::filesystem::path& folder, const std::filesystem::path& name,
              const std::string& text);

}  // namespace mancala::web
