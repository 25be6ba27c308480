#include "saves/save_folder.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <mancala/board/error.hpp>

#include "platform/clock.hpp"

namespace mancala::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view current = "current";
constexpr std::string_view history_folder = "history";
constexpr std::size_t most_save_bytes = std::size_t{64} << 20U;

fs::path made(const fs::path& folder) {
  if (std::error_code error; !fs::create_directories(folder, error) && error) {
    throw std::system_error(error, "cannot make the folder " + folder.string());
  }
  return folder;
}

/// `stem.ending`, or with the first number after the stem that `is_taken` allows.
fs::path first_free(const fs::path& stem, std::string_view ending, const auto& is_taken) {
  fs::path path = fmt::format("{}{}", stem.string(), ending);
  for (int number = 2; is_taken(path); ++number) {
    path = fmt::format("{}-{}{}", stem.string(), number, ending);
  }
  return path;
}

/// `current.ogn`, or a time such as `20260314-092653.ogn`.
bool is_our_name(const std::string& name) {
  return name == fmt::format("{}.ogn", current) || name.find_first_not_of("0123456789-") >= 15;
}

}  // namespace

void set_aside(const fs::path& file, std::string_view damage, const Notify& notify) {
  const fs::path aside = first_free(
      made(file.parent_path() / "damaged") / local_time(now(), "%Y%m%d-%H%M%S"),
      "-" + file.filename().string(), [](const fs::path& path) { return fs::exists(path); });
  fs::rename(file, aside);
  notify(fmt::format("The file {} is damaged ({}), and has been set aside as {}",
                     file.filename().string(), damage, aside.string()));
}

SaveFolder::Lock::Lock(const SaveFolder& folder)
    : folder_(made(folder.path()), O_RDONLY | O_DIRECTORY) {
  // Where the file system has no locks, the check for a changed save still stands.
  while (::flock(folder_.descriptor(), LOCK_EX) != 0 && errno == EINTR) {
  }
}

bool SaveFolder::is_foreign(const fs::path& file) const {
  try {
    if (fs::exists(file)) {
      decode_save(support::read_file(file, most_save_bytes), *catalog_);
    }
    return false;
  } catch (const ForeignSave&) {
    return true;
  } catch (const InputError&) {
    return false;
  }
}

fs::path SaveFolder::slot() const {
  return first_free(path_ / current, ".ogn",
                    [&](const fs::path& file) { return is_foreign(file); });
}

std::optional<SaveFolder::Version> SaveFolder::read(const fs::path& file) const {
  try {
    if (fs::exists(file)) {
      std::string bytes = support::read_file(file, most_save_bytes);
      SavedMatch saved = decode_save(bytes, *catalog_);
      saved.file = file;
      return Version{std::move(saved), std::move(bytes)};
    }
  } catch (const ForeignSave& reason) {
    notify_(fmt::format("{} is left untouched: {}", file.string(), reason.what()));
  } catch (const InputError& damage) {
    set_aside(file, damage.what(), notify_);
  }
  return std::nullopt;
}

std::vector<SaveFolder::Version> SaveFolder::read_all(const fs::path& folder,
                                                      std::string_view prefix) const {
  std::vector<fs::path> files;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(prefix) && name.find(".ogn") != std::string::npos &&
        entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files, std::greater());
  std::vector<Version> found;
  for (const fs::path& file : files) {
    // A file is ours to judge only if we would have named it so, or it calls itself a save.
    const bool ours =
        is_our_name(file.filename().string()) ||
        (fs::file_size(file) <= most_save_bytes &&
         support::read_file(file, most_save_bytes).find("[SaveFormat ") != std::string::npos);
    if (auto version = ours ? read(file) : std::nullopt) {
      found.push_back(std::move(*version));
    }
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Version& each) { return each.saved.saved_at; });
  return found;
}

// Sync tools name a conflicted copy by adding to the name: "current (conflicted copy).ogn",
// "current.sync-conflict-20260314.ogn", "current-laptop.ogn", "current.ogn.conflict1".
std::vector<SaveFolder::Version> SaveFolder::versions() const {
  return read_all(path_, current);
}

void SaveFolder::archive(const Version& version) const {
  const Match& match = version.saved.match;
  if (match.games.front().moves().empty() && match.game().undone().empty() && !match.declared) {
    return;
  }
  const fs::path stem =
      made(path_ / history_folder) / local_time(version.saved.saved_at, "%Y%m%d-%H%M%S");
  const auto holds_another = [&](const fs::path& file) {
    return fs::exists(file) && support::read_file(file, most_save_bytes) != version.bytes;
  };
  support::replace_file(first_free(stem, ".ogn", holds_another), version.bytes);
}

void SaveFolder::unarchive(std::string_view bytes) const {
  for (const Version& version : read_all(path_ / history_folder, "")) {
    if (version.bytes == bytes) {
      fs::remove(version.saved.file);
    }
  }
}

std::vector<SavedMatch> SaveFolder::history() const {
  std::vector<SavedMatch> matches;
  for (Version& version : read_all(path_ / history_folder, "")) {
    matches.push_back(std::move(version.saved));
  }
  return matches;
}

void SaveFolder::copy_history_to(const SaveFolder& other) const {
  for (const Version& version : read_all(path_ / history_folder, "")) {
    other.archive(version);
  }
}

}  // namespace mancala::app
