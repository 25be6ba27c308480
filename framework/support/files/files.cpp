#include "files/files.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <mancala/board/error.hpp>

#include "text/text.hpp"

namespace mancala::support {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view unfinished_prefix = ".mancala-writing-";

[[noreturn]] void fail(std::string_view action, const fs::path& path) {
  const int reason = errno;
  throw std::system_error(reason, std::generic_category(),
                          fmt::format("cannot {} {}", action, path.string()));
}

}  // namespace

File::File(fs::path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) {
    fail((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path_);
  }
}

File::~File() {
  ::close(descriptor_);
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      fail("write", path_);
    }
  }
}

void File::sync() const {
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (::fsync(descriptor_) != 0 && errno != EINVAL) {
    fail("write", path_);
  }
}

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto check_size = [&](std::uintmax_t size) {
    if (size > limit) {
      throw InputError(fmt::format("the file is larger than the limit of {} MiB", limit >> 20U));
    }
  };
  const File file(path, O_RDONLY);
  std::string bytes;
  if (fs::is_regular_file(path)) {
    check_size(fs::file_size(path));
    bytes.reserve(fs::file_size(path));
  }
  std::array<char, 1U << 16U> buffer{};
  for (;;) {
    const ssize_t got = ::read(file.descriptor(), buffer.data(), buffer.size());
    if (got == 0) {
      return bytes;
    }
    if (got > 0) {
      check_size(bytes.size() + static_cast<std::size_t>(got));
      bytes.append(buffer.data(), static_cast<std::size_t>(got));
    } else if (errno != EINTR) {
      fail("read", path);
    }
  }
}

void replace_file(const fs::path& path, std::string_view bytes) {
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    File(path, O_WRONLY).write(bytes);  // A pipe or a device must not be renamed away.
    return;
  }
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  const fs::path unfinished =
      target.parent_path() / fmt::format("{}{}", unfinished_prefix, ::getpid());
  try {
    const File file(unfinished, O_WRONLY | O_CREAT | O_TRUNC);
    file.write(bytes);
    file.sync();
    fs::rename(unfinished, target);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    fs::remove(unfinished, ignored);
    throw std::system_error(error.code(), "cannot write " + path.string());
  }
  File(target.parent_path(), O_RDONLY | O_DIRECTORY).sync();
}

void remove_leftovers(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(unfinished_prefix)) {
      const auto process = to_number(std::string_view(name).substr(unfinished_prefix.size()));
      if (process && ::kill(static_cast<pid_t>(*process), 0) != 0 && errno == ESRCH) {
        fs::remove(entry.path(), ignored);
      }
    }
  }
}

}  // namespace mancala::support
