#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace mancala::support {

/// An open file. Failures throw `std::system_error` with the path and the system's reason.
class File {
 public:
  /// `flags` are those of `open(2)`.
  File(std::filesystem::path path, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  void write(std::string_view bytes) const;
  /// Returns when what was written is on the disk.
  void sync() const;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

/// Throws `InputError` if the file is longer than `limit`, and `std::system_error` if it cannot
/// be read.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// After a crash at any instant the file holds either what it held before or all of `bytes`.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Deletes what `replace_file` left in `folder` when its process was killed.
void remove_leftovers(const std::filesystem::path& folder);

}  // namespace mancala::support
