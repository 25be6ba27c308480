#include "tables/table_cache.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>

#include "files/files.hpp"

namespace mancala::engine {

namespace fs = std::filesystem;

fs::path TableCache::file_for(const Variant& variant) const {
  return folder_ / fmt::format("{}-{}-{:016x}.table", variant.about().name, variant.size().pits,
                               EndgameTable::fingerprint(variant));
}

std::vector<fs::path> TableCache::files() const {
  std::vector<fs::path> found;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(folder_, no_folder)) {
    if (entry.path().extension() == ".table" && entry.is_regular_file()) {
      found.push_back(entry.path());
    }
  }
  std::ranges::sort(found);
  return found;
}

std::shared_ptr<const EndgameTable> TableCache::find(const Variant& variant,
                                                     std::uint64_t most_bytes,
                                                     const std::stop_token& stop) const {
  if (folder_.empty() || !has_table(variant)) {
    return nullptr;
  }
  const fs::path file = file_for(variant);
  if (std::error_code unreadable; !fs::exists(file, unreadable)) {
    return nullptr;
  }
  try {
    const int seeds = EndgameTable::seeds_held_in(variant, most_bytes);
    return std::make_shared<EndgameTable>(EndgameTable::load(file, variant, seeds, stop));
  } catch (const std::runtime_error& error) {
    warn_(fmt::format("the endgame table {} is not used: {}", file.string(), error.what()));
    return nullptr;
  }
}

std::shared_ptr<const EndgameTable> TableCache::obtain(const Variant& variant,
                                                       EndgameTable::Build build,
                                                       std::uint64_t most_bytes,
                                                       std::future<void>* storing) const {
  auto cached = find(variant, most_bytes, build.stop);
  if (cached && cached->seeds() >= build.seeds) {
    return cached;
  }
  build.smaller = cached.get();
  auto table = std::make_shared<EndgameTable>(EndgameTable::build(variant, build));
  const auto store = [this, table, variant] {
    try {
      keep(*table, variant);
    } catch (const std::system_error& error) {
      warn_(fmt::format("the endgame table is not kept: {}", error.what()));
    }
  };
  if (!folder_.empty()) {
    storing != nullptr ? static_cast<void>(*storing = std::async(std::launch::async, store))
                       : store();
  }
  return table;
}

/// Another build may have finished meanwhile, and a sound table never gives way to a smaller one.
void TableCache::keep(const EndgameTable& table, const Variant& variant) const {
  support::make_private_folder(folder_);
  const support::File folder(folder_, O_RDONLY | O_DIRECTORY);
  if (!folder.lock(std::chrono::minutes(1))) {
    throw std::system_error(EBUSY, std::generic_category(), folder_.string());
  }
  support::remove_leftovers(folder_);
  for (const fs::path& old : files()) {
    if (EndgameTable::is_obsolete(old)) {
      fs::remove(old);
    }
  }
  const fs::path file = file_for(variant);
  try {
    if (EndgameTable::load(file, variant, table.seeds() + 1).seeds() > table.seeds()) {
      return;
    }
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): it is replaced.
  }
  table.save(file);
}

}  // namespace mancala::engine
