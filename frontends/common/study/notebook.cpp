#include "study/notebook.hpp"

#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "files/files.hpp"
#include "platform/clock.hpp"

namespace mancala::app {

void Notebook::keep(const Replay& replay) {
  if (std::exchange(edits_kept_, replay.edits()) == replay.edits()) {
    return;
  }
  try {
    support::make_private_folder(folder(*profile_));
    for (int copy = 1; file_.empty(); ++copy) {
      const auto file =
          folder(*profile_) / fmt::format("{}-{}-{}.ogn", local_time(now(), "%Y%m%d-%H%M%S"),
                                          replay.record().variant.about().name, copy);
      file_ = std::filesystem::exists(file) ? "" : file;
    }
    support::replace_file(file_, file_text(replay.records()));
  } catch (const std::system_error& error) {
    profile_->notify(
        tr("Your changes are not kept until you save them: {why}", {{"why", error.what()}}));
  }
}

void Notebook::discard(const Replay& replay) {
  edits_kept_ = replay.edits();
  std::error_code already_gone;
  std::filesystem::remove(std::exchange(file_, {}), already_gone);
}

}  // namespace mancala::app
