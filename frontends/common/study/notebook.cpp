#include "study/notebook.hpp"

#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "files/files.hpp"
#include "platform/clock.hpp"
#include "text/checksum.hpp"

namespace mancala::app {

namespace fs = std::filesystem;

fs::path Notebook::file_named(const Profile& profile, const std::string& name) {
  return folder(profile) / fs::path(name + ".ogn").filename();
}

std::string Notebook::name_for(const std::string& text) {
  return fmt::format("{:012x}", support::checksum(text) >> 16U);
}

std::string Notebook::add(Profile& profile, const std::string& text) {
  std::string name = name_for(text);
  for (int copy = 2;
       fs::exists(file_named(profile, name)) && !support::holds(file_named(profile, name), text);
       ++copy) {
    name = fmt::format("{}-{}", name_for(text), copy);
  }
  support::make_private_folder(folder(profile));
  support::replace_file(file_named(profile, name), text);
  return name;
}

void Notebook::keep(const Replay& replay) {
  if (std::exchange(edits_kept_, replay.edits()) == replay.edits()) {
    return;
  }
  try {
    if (!name_.empty() && !support::holds(file_named(*profile_, name_), text_)) {
      profile_->notify(tr(
          "This game was changed in another tab or window, so your version is kept as a new one."));
      name_.clear();
      source_.reset();
    }
    support::make_private_folder(folder(*profile_));
    for (int copy = 1; name_.empty(); ++copy) {
      const std::string name = fmt::format("{}-{}-{}", local_time(now(), "%Y%m%d-%H%M%S"),
                                           replay.record().variant.about().name, copy);
      name_ = fs::exists(file_named(*profile_, name)) ? "" : name;
    }
    std::string text = source_ ? source_->text_with({{number_, to_string(replay.record())}})
                               : file_text(replay.records());
    support::replace_file(file_named(*profile_, name_), text);
    text_ = std::move(text);
  } catch (const std::system_error& error) {
    profile_->notify(
        tr("Your changes are not kept until you save them: {why}", {{"why", error.what()}}));
  }
}

void Notebook::discard() {
  if (!source_ && !name_.empty()) {
    std::error_code already_gone;
    fs::remove(file_named(*profile_, std::exchange(name_, {})), already_gone);
  }
}

}  // namespace mancala::app
