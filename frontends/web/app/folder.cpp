#include "folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "files/files.hpp"
#include "text/checksum.hpp"

namespace mancala::web {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(const fs::path& folder) {
  std::error_code no_folder;
  std::vector<fs::path> files(fs::directory_iterator(folder, no_folder), {});
  std::ranges::sort(files);
  return files;
}

bool add_file(const fs::path& folder, const fs::path& name, const std::string& text) {
  support::make_private_folder(folder);
  for (const fs::path& file : files_in(folder)) {
    if (support::holds(file, text)) {
      return false;
    }
  }
  const std::string other_name =
      fmt::format("{:012x}{}", support::checksum(text) >> 16U, name.extension().string());
  const bool is_free =
      !name.stem().empty() && name.native().size() < 100 && !fs::exists(folder / name);
  support::replace_file(folder / (is_free ? name.string() : other_name), text);
  return true;
}

}  // namespace mancala::web
