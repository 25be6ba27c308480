#include "saves/record_file.hpp"

#include <system_error>

#include <fmt/format.h>

#include <mancala/board/message.hpp>

#include "files/files.hpp"
#include "match/match.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {

namespace fs = std::filesystem;

RecordFile::RecordFile(const fs::path& file, const Archive& archive, std::size_t index)
    : file_(file.empty() ? file : fs::absolute(file)),
      was_read_whole_(archive.records[index].warnings.empty() && !archive.is_spoilt) {
  if (!file.empty()) {
    source_.text = archive.text;
    source_.spans = {archive.spans[archive.numbers[index] - 1]};
    source_.encoding = archive.encoding;
  }
}

bool RecordFile::is_own(const fs::path& file) const {
  std::error_code absent;
  return fs::is_regular_file(file, absent) && fs::equivalent(file, file_, absent);
}

std::string RecordFile::objection() const {
  if (!was_read_whole_) {
    return tr("something in it was left out or guessed when it was read");
  }
  try {
    support::check_not_read_only(file_);
    const std::string bytes = support::read_file(file_, max_record_bytes);
    return support::DecodedText(bytes, source_.encoding).text == source_.text
               ? ""
               : tr("it has changed since it was read");
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

fs::path RecordFile::suggestion() const {
  if (file_.empty() || (is_own(file_) && objection().empty())) {
    return file_;
  }
  fs::path beside;
  std::error_code unreadable;
  for (int copy = 2; beside.empty() || fs::exists(beside, unreadable); ++copy) {
    beside = file_.parent_path() / fmt::format("{}-{}.ogn", file_.stem().string(), copy);
  }
  return beside;
}

std::string RecordFile::question_for(const fs::path& file) const {
  support::check_not_read_only(file);
  if (!is_own(file) && original_) {
    return original_->question_for(file);
  }
  if (!is_own(file)) {
    return fs::is_regular_file(file) ? tr("That file exists. Replace all that is in it?") : "";
  }
  if (const std::string reason = objection(); !reason.empty()) {
    throw InputError(tr("{file} is left as it is, so choose another name: {reason}",
                        {{"file", file.filename().string()}, {"reason", reason}}));
  }
  return tr("That file exists. Replace this game in it, and keep the rest?");
}

void RecordFile::save(const fs::path& file, const std::vector<Record>& records) {
  static_cast<void>(question_for(file));
  const RecordFile* known = this;
  while (known != nullptr && !known->is_own(file)) {
    known = known->original_.get();
  }
  Archive written = known != nullptr ? known->source_ : Archive{.text = "\n", .spans = {{}}};
  const std::size_t after = written.text.size() - written.spans.front().end;
  written.text = written.text_with({{1, file_text(records)}});
  written.spans.front().end = written.text.size() - after;
  support::replace_file(file, support::encoded(written.text, written.encoding));
  if (!is_own(file)) {
    original_ = std::make_shared<const RecordFile>(*this);
  }
  file_ = file;
  source_ = std::move(written);
  was_read_whole_ = true;
}

}  // namespace mancala::app
