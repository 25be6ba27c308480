#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "saves/profile.hpp"
#include "study/replay.hpp"

namespace mancala::app {

/// Keeps a game that is being studied in a file of the data folder, so that nothing that a person
/// adds to it is lost.
class Notebook {
 public:
  /// It makes a file when there is first a change to keep.
  explicit Notebook(Profile& profile) : profile_(&profile) {}
  /// For the game with that number, in a file that is there.
  Notebook(Profile& profile, std::string name, const Archive& archive, std::size_t number)
      : profile_(&profile),
        name_(std::move(name)),
        source_(archive),
        number_(number),
        text_(archive.text) {}

  static std::filesystem::path folder(const Profile& profile) {
    return profile.folders().data / "analysis";
  }
  static std::filesystem::path file_named(const Profile& profile, const std::string& name);
  /// How the name of a file begins that was made to hold just that text.
  static std::string name_for(const std::string& text);
  /// Keeps records just as they are, beside any copy that has been changed. Returns the name.
  static std::string add(Profile& profile, const std::string& text);

  /// Empty while it has no file.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Of the replay's present game, in that file.
  [[nodiscard]] std::size_t number(const Replay& replay) const {
    return source_ ? number_ : replay.record_index() + 1;
  }
  [[nodiscard]] std::string text(const Replay& replay) const {
    return text_.empty() ? file_text(replay.records()) : text_;
  }

  /// A file that another program has changed is left alone, and this version gets a new one. That,
  /// and any failure, become notices.
  void keep(const Replay& replay);
  /// The person has saved all of it elsewhere.
  void discard();

 private:
  Profile* profile_;
  std::string name_;
  std::optional<Archive> source_;
  std::size_t number_ = 0;
  std::string text_;  ///< What the file held when we last read or wrote it.
  std::size_t edits_kept_ = 0;
};

}  // namespace mancala::app
