#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <mancala/game/record.hpp>

namespace mancala::app {

/// Where a game is saved as a record. Saving to the file that it came from changes that game alone.
class RecordFile {
 public:
  /// For a game that came from no file.
  RecordFile() = default;
  /// For the archive's record with this index.
  RecordFile(const std::filesystem::path& file, const Archive& archive, std::size_t index);

  /// Its own file if nothing was dropped or guessed in reading it, and that may be written; or else
  /// a free name beside it. Empty if it has no file.
  [[nodiscard]] std::filesystem::path suggestion() const;

  /// What saving there would do to a file that exists, as a question; empty if there is none.
  /// Throws if it may not be written.
  [[nodiscard]] std::string question_for(const std::filesystem::path& file) const;

  /// Throws `InputError` or `std::system_error`, and then has changed nothing.
  void save(const std::filesystem::path& file, const std::vector<Record>& records);

 private:
  [[nodiscard]] bool is_own(const std::filesystem::path& file) const;
  /// Why its own file may not be changed; empty if it may.
  [[nodiscard]] std::string objection() const;

  std::filesystem::path file_;
  Archive source_;  ///< With no records, and this game's span alone.
  bool was_read_whole_ = true;
  std::shared_ptr<const RecordFile>
      original_;  ///< Where it was before it was saved under this name.
};

}  // namespace mancala::app
