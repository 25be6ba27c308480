#include "saves/save_folder.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

#include "platform/clock.hpp"

namespace mancala::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view current = "current";
constexpr std::string_view history_folder = "history";
constexpr std::size_t most_save_bytes = std::size_t{64} << 20U;

fs::path made(const fs::path& folder) {
  support::make_private_folder(folder);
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

/// `current.ogn`, `current-2.ogn`, or a time such as `20260314-092653.ogn`.
bool is_our_name(const fs::path& file) {
  const std::string stem = file.stem().string();
  const bool is_current = stem.starts_with(current);
  return file.extension() == ".ogn" && (is_current || stem.size() >= 15) &&
         stem.find_first_not_of("0123456789-", is_current ? current.size() : 0) ==
             std::string::npos;
}

/// Sync tools name a conflicted copy by adding to the name: "current (conflicted copy).ogn",
/// "current-laptop.ogn", "current.ogn.conflict1". A backup or a download in progress is none.
bool may_be_save(const fs::path& file) {
  return file.extension() == ".ogn" ||
         (file.stem().extension() == ".ogn" && file.extension().string().starts_with(".conflict"));
}

}  // namespace

void set_aside(const fs::path& file, std::string_view damage, const Notify& notify) {
  const fs::path aside = first_free(
      made(file.parent_path() / "damaged") / local_time(now(), "%Y%m%d-%H%M%S"),
      "-" + file.filename().string(), [](const fs::path& path) { return fs::exists(path); });
  fs::rename(file, aside);
  notify(tr("The file {file} is damaged ({damage}), and has been set aside as {aside}",
            {{"file", file.filename().string()}, {"damage", damage}, {"aside", aside.string()}}));
}

SaveFolder::Lock::Lock(const SaveFolder& folder)
    : folder_(made(folder.path()), O_RDONLY | O_DIRECTORY) {
  if (!folder_.lock(std::chrono::seconds(2))) {
    throw std::runtime_error(
        tr("another program has locked the folder {path}", {{"path", folder.path().string()}}));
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
  } catch (const std::system_error&) {
    return true;
  }
}

fs::path SaveFolder::slot() const {
  return first_free(path_ / current, ".ogn",
                    [&](const fs::path& file) { return is_foreign(file); });
}

std::optional<SaveFolder::Version> SaveFolder::read(const fs::path& file) const {
  const auto leave = [&](const std::exception& reason) {
    notify_(
        tr("{file} is left untouched: {why}", {{"file", file.string()}, {"why", reason.what()}}));
  };
  bool calls_itself_a_save = false;
  try {
    std::string bytes = support::read_file(file, most_save_bytes);
    calls_itself_a_save = bytes.find("[SaveFormat ") != std::string::npos;
    SavedMatch saved = decode_save(bytes, *catalog_);
    saved.file = file;
    return Version{std::move(saved), std::move(bytes)};
  } catch (const InputError& damage) {
    // A file is ours to move only if we would have named it so.
    if (is_our_name(file)) {
      set_aside(file, damage.what(), notify_);
    } else if (calls_itself_a_save) {
      leave(damage);
    }
  } catch (const std::runtime_error& reason) {
    leave(reason);
  }
  return std::nullopt;
}

std::vector<SaveFolder::Version> SaveFolder::read_all(const fs::path& folder,
                                                      std::string_view prefix) const {
  std::vector<fs::path> files;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
    const std::string name = entry.path().filename().string();
    if (std::error_code unreadable; name.starts_with(prefix) && may_be_save(entry.path()) &&
                                    entry.is_regular_file(unreadable)) {
      files.push_back(entry.path());
    }
  }
  if (no_folder && no_folder != std::errc::no_such_file_or_directory) {
    throw std::system_error(no_folder, tr("cannot read {folder}", {{"folder", folder.string()}}));
  }
  std::ranges::sort(files, std::greater());
  std::vector<Version> found;
  for (const fs::path& file : files) {
    if (auto version = read(file)) {
      found.push_back(std::move(*version));
    }
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Version& each) { return each.saved.saved_at; });
  return found;
}

std::vector<SaveFolder::Version> SaveFolder::versions() const {
  return read_all(path_, current);
}

void SaveFolder::archive(const Version& version) const {
  const Match& match = version.saved.match;
  if (match.games.front().moves().empty() && match.game().undone().empty() && !match.declared &&
      !match.letter) {
    return;
  }
  const fs::path stem =
      made(path_ / history_folder) / local_time(version.saved.saved_at, "%Y%m%d-%H%M%S");
  const auto holds_another = [&](const fs::path& file) {
    const auto found = fs::exists(file) ? read(file) : std::nullopt;
    return fs::exists(file) && (!found || found->bytes != version.bytes);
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
