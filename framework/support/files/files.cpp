#include "files/files.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <tuple>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

namespace mancala::support {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view unfinished_prefix = ".mancala-writing-";

constexpr auto cannot_read = phrase("cannot read {file}");
constexpr auto cannot_write = phrase("cannot write {file}");

[[noreturn]] void fail(std::string_view message, const fs::path& path) {
  const int reason = errno;
  throw std::system_error(reason, std::generic_category(), tr(message, {{"file", path.string()}}));
}

/// A folder beside `target` that no other writer has, on any machine. A file that is made in it
/// gets the usual permissions, which one from `mkstemp` would not.
class Workplace {
 public:
  explicit Workplace(const fs::path& target) {
    std::string name = (target.parent_path() / unfinished_prefix).string() + "XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
      fail(cannot_write, target);
    }
    folder_ = name;
  }
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;
  ~Workplace() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  [[nodiscard]] fs::path file() const { return folder_ / "unfinished"; }

 private:
  fs::path folder_;
};

/// A pipe or a device is written in place, and must not be renamed away.
bool is_special(const fs::path& path) {
  return fs::exists(path) && !fs::is_regular_file(path);
}

}  // namespace

File::File(fs::path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) {
    fail((flags & O_ACCMODE) == O_RDONLY ? cannot_read : cannot_write, path_);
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
      fail(cannot_write, path_);
    }
  }
}

void File::append_whole(std::string_view bytes) const {
  const off_t end = ::lseek(descriptor_, 0, SEEK_END);
  try {
    write(bytes);
  } catch (const std::system_error&) {
    std::ignore = ::ftruncate(descriptor_, end);
    throw;
  }
}

bool File::lock(std::chrono::milliseconds patience) const {
  constexpr std::chrono::milliseconds pause(5);
  for (; ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; patience -= pause) {
    if (patience.count() <= 0) {
      return false;
    }
    std::this_thread::sleep_for(pause);
  }
  return true;
}

void File::sync() const {
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (::fsync(descriptor_) != 0 && errno != EINVAL) {
    fail(cannot_write, path_);
  }
}

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto check_size = [&](std::uintmax_t size) {
    if (size > limit) {
      throw InputError(
          tr("the file is larger than the limit of {limit} MiB", {{"limit", limit >> 20U}}));
    }
  };
  const File file(path, O_RDONLY);
  std::string bytes;
  if (fs::is_regular_file(path)) {
    check_size(fs::file_size(path));
    bytes.reserve(static_cast<std::size_t>(fs::file_size(path)));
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
      fail(cannot_read, path);
    }
  }
}

void check_not_read_only(const fs::path& path) {
  // The system would let the file's folder, or an administrator, overrule its owner's wish.
  constexpr auto writing =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if (fs::is_regular_file(path) && ((fs::status(path).permissions() & writing) == fs::perms::none ||
                                    ::access(path.c_str(), W_OK) != 0)) {
    throw std::system_error(EACCES, std::generic_category(),
                            tr("{file} is read-only", {{"file", path.string()}}));
  }
}

void make_private_folder(const fs::path& folder) {
  if (std::error_code absent; folder.has_relative_path() && !fs::is_directory(folder, absent)) {
    make_private_folder(folder.parent_path());
    if (::mkdir(folder.c_str(), S_IRWXU) != 0 && (errno != EEXIST || !fs::is_directory(folder))) {
      fail(phrase("cannot make the folder {file}"), folder);
    }
  }
}

bool holds(const std::filesystem::path& file, std::string_view text) {
  std::error_code absent;
  return std::filesystem::file_size(file, absent) == text.size() &&
         read_file(file, text.size()) == text;
}

void replace_file(const fs::path& path, std::string_view bytes) {
  check_not_read_only(path);
  if (is_special(path)) {
    File(path, O_WRONLY).write(bytes);
    return;
  }
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  try {
    const Workplace workplace(target);
    const File file(workplace.file(), O_WRONLY | O_CREAT);
    file.write(bytes);
    if (std::error_code no_modes; fs::exists(target)) {
      fs::permissions(workplace.file(), fs::status(target).permissions(), no_modes);
    }
    file.sync();
    fs::rename(workplace.file(), target);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), tr("cannot write {file}", {{"file", path.string()}}));
  }
  File(target.parent_path(), O_RDONLY | O_DIRECTORY).sync();
}

void check_writable(const fs::path& path) {
  check_not_read_only(path);
  if (fs::is_directory(path)) {
    throw std::system_error(EISDIR, std::generic_category(),
                            tr("cannot write {file}", {{"file", path.string()}}));
  }
  if (!is_special(path)) {
    const Workplace trial(fs::weakly_canonical(fs::absolute(path)));
  } else if (::access(path.c_str(), W_OK) != 0) {
    fail(cannot_write, path);
  }
}

void remove_leftovers(const fs::path& folder) {
  const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().filename().string().starts_with(unfinished_prefix) &&
        entry.last_write_time(ignored) < an_hour_ago && !ignored) {
      fs::remove_all(entry.path(), ignored);
    }
  }
}

}  // namespace mancala::support
