#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "tables/endgame_table.hpp"

namespace mancala::engine {

/// How much of a cached table a search reads.
inline constexpr std::size_t most_endgame_bytes = 512 * megabyte;

/// A folder of endgame tables, one file for each set of rules. With no folder, none is kept.
class TableCache {
 public:
  using Warn = std::function<void(const std::string&)>;

  /// `warn` hears of a file that is unsound or cannot be written; neither is an error.
  TableCache(std::filesystem::path folder, Warn warn)
      : folder_(std::move(folder)), warn_(std::move(warn)) {}

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path file_for(const Variant& variant) const;
  [[nodiscard]] std::vector<std::filesystem::path> files() const;

  /// As much of the cached table as `most_bytes` allows; null if there is no sound one.
  [[nodiscard]] std::shared_ptr<const EndgameTable> find(const Variant& variant,
                                                         std::uint64_t most_bytes,
                                                         const std::stop_token& stop = {}) const;

  /// As `find`, but first builds and stores what is missing of `build.seeds`. If `storing` is
  /// given, the file is written on another thread, which that future waits for.
  [[nodiscard]] std::shared_ptr<const EndgameTable> obtain(
      const Variant& variant, EndgameTable::Build build, std::uint64_t most_bytes,
      std::future<void>* storing = nullptr) const;

 private:
  void keep(const EndgameTable& table, const Variant& variant) const;

  std::filesystem::path folder_;
  Warn warn_;
};

}  // namespace mancala::engine
