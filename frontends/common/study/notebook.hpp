#pragma once

#include <filesystem>

#include "study/replay.hpp"

namespace mancala::app {

/// Keeps changes that the person has not saved, in a file of the data folder, so that closing the
/// board or the program loses nothing.
class Notebook {
 public:
  explicit Notebook(Profile& profile) : profile_(&profile) {}

  static std::filesystem::path folder(const Profile& profile) {
    return profile.folders().data / "analysis";
  }

  [[nodiscard]] bool is_behind(const Replay& replay) const { return replay.edits() != edits_kept_; }
  /// A failure becomes a notice.
  void keep(const Replay& replay);
  /// The person has saved all of it elsewhere.
  void discard(const Replay& replay);

 private:
  Profile* profile_;
  std::filesystem::path file_;
  std::size_t edits_kept_ = 0;
};

}  // namespace mancala::app
