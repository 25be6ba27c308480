#pragma once

#include <chrono>
#include <filesystem>

#include <fcntl.h>

#include <mancala/board/error.hpp>

#include "files/files.hpp"

namespace mancala::runner {

/// A file that one run at a time appends to. A pipe or a device is only written.
class RunFile : public support::File {
 public:
  /// Throws `InputError` if another run has it.
  explicit RunFile(const std::filesystem::path& path)
      : File(writable(path), O_WRONLY | O_CREAT | O_APPEND),
        is_regular_(std::filesystem::is_regular_file(path)) {
    if (is_regular_ && !lock(std::chrono::milliseconds(100))) {
      throw InputError("another run is writing to " + path.string() + "; give each its own file");
    }
  }

  [[nodiscard]] bool is_regular() const { return is_regular_; }

 private:
  static const std::filesystem::path& writable(const std::filesystem::path& path) {
    support::check_not_read_only(path);
    return path;  // NOLINT(bugprone-return-const-ref-from-parameter): it is used at once.
  }

  bool is_regular_;
};

}  // namespace mancala::runner
