#pragma once

#include <chrono>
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
  /// Adds all of `bytes` to the end of the file, or none of them.
  void append_whole(std::string_view bytes) const;
  /// Keeps other processes on this machine out until the file is closed. Returns false if one
  /// held it for all of `patience`. Where the file system has no locks, it keeps nobody out.
  [[nodiscard]] bool lock(std::chrono::milliseconds patience) const;
  /// Returns when what was written is on the disk.
  void sync() const;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

/// Throws `InputError` if the file is longer than `limit`, and `std::system_error` if it cannot
/// be read.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Whether the file is there, with just that text.
bool holds(const std::filesystem::path& file, std::string_view text);

/// After a crash at any instant the file holds either what it held before or all of `bytes`. It
/// keeps its permissions, and is not replaced if it is read-only.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws `std::system_error` if the file is there and is marked as not to be written.
void check_not_read_only(const std::filesystem::path& path);

/// Makes the folder and any above it that are missing, for their owner alone.
void make_private_folder(const std::filesystem::path& folder);

/// Throws what `replace_file` would for want of a folder or a permission, and changes nothing.
void check_writable(const std::filesystem::path& path);

/// Deletes what `replace_file` left in `folder` when its process was killed. The writer may be on
/// another machine, so only what is an hour old is taken to be dead.
void remove_leftovers(const std::filesystem::path& folder);

}  // namespace mancala::support
