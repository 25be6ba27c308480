#include "files/files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/clock.hpp"
#include "screens/screens.hpp"
#include "study/notebook.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::gui {
namespace {

namespace fs = std::filesystem;

constexpr const char* last_folder = "open_folder";

constexpr std::size_t longest_sample = 200;
constexpr std::array usual_encodings{"WINDOWS-1252", "WINDOWS-1251", "RK1048", "WINDOWS-1254",
                                     "WINDOWS-1250", "WINDOWS-1258", "KOI8-R", "MACINTOSH",
                                     "UTF-8",        "UTF-16LE"};

void open_game(Shell& shell, const Archive& archive, std::size_t index, const fs::path& file) {
  for (const std::string& warning : archive.records[index].warnings) {
    shell.tell(support::as_sentence(warning));
  }
  open_analysis(shell, app::Replay({archive.records[index]}), false, {file, archive, index});
}

std::vector<ListRow> rows_of(Shell& shell, const std::shared_ptr<const Archive>& archive,
                             const fs::path& file) {
  std::vector<ListRow> rows(archive->records.size() + archive->faults.size());
  for (std::size_t index = 0; index < archive->records.size(); ++index) {
    const Record& record = archive->records[index];
    const app::Names names = app::names_in(record);
    std::vector<std::string> details{record.variant.about().title,
                                     support::counted(std::ssize(record.moves), "move")};
    for (const char* const tag : {"Result", "Date", "Event"}) {
      if (!record.tag(tag).empty()) {
        details.push_back(support::printable(record.tag(tag)));
      }
    }
    rows[archive->numbers[index] - 1] = {
        fmt::format("{}. {} against {}", archive->numbers[index], names.south, names.north),
        fmt::format("{}", fmt::join(details, ", ")),
        [&shell, archive, index, file] { open_game(shell, *archive, index, file); }};
  }
  for (const auto& [number, message, needs_variant] : archive->faults) {
    rows[number - 1] = {fmt::format("{}. This game cannot be read", number), "Choose it to see why",
                        [&shell, why = message] { shell.tell(support::as_sentence(why)); }};
  }
  return rows;
}

/// `read` takes the game of the records that name none.
void open_or_ask(Shell& shell, const fs::path& file,
                 const std::function<Archive(const std::optional<Variant>&)>& read) {
  try {
    if (Archive archive = read(std::nullopt);
        std::ranges::none_of(archive.faults, &Archive::Fault::needs_variant)) {
      open_archive(shell, std::move(archive), file);
      return;
    }
  } catch (const UnknownGame&) {  // NOLINT(bugprone-empty-catch): the question follows.
  }
  open_cards(shell, "It names no game. Which is it?", shell.profile().catalog().definitions(),
             [&shell, file, read](const Variant& variant) {
               Archive archive = read(variant);
               shell.back();
               open_archive(shell, std::move(archive), file);
             });
}

/// Shows the first foreign words of the file in each encoding.
void ask_for_encoding(Shell& shell, const fs::path& file, std::string_view bytes) {
  std::string sample;
  for (const std::string_view line : support::split(bytes, '\n')) {
    if (sample.size() < longest_sample && support::DecodedText(line).is_spoilt) {
      sample.append(line.substr(0, longest_sample)).append("  ");
    }
  }
  std::vector<ListRow> rows;
  rows.reserve(usual_encodings.size());
  for (const std::string encoding : usual_encodings) {
    rows.push_back({support::printable(support::DecodedText(sample, encoding).text), encoding,
                    [&shell, file, encoding] {
                      shell.back();
                      open_file(shell, file, encoding);
                    }});
  }
  open_list(shell, {"Which of these is spelt right?", "", [rows] { return rows; }});
}

void open_path(Shell& shell, const fs::path& path) {
  fs::is_directory(path) ? open_files(shell, path) : open_file(shell, path);
}

std::vector<ListRow> rows_of(Shell& shell, const fs::path& folder) {
  std::vector<std::pair<bool, fs::path>> entries;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (std::error_code unreadable; !entry.path().filename().string().starts_with('.')) {
      entries.emplace_back(entry.is_directory(unreadable), entry.path());
    }
  }
  std::ranges::sort(entries);
  std::vector<ListRow> rows;
  const auto add = [&](const std::string& title, const std::string& detail, const fs::path& path) {
    rows.push_back({support::printable(title), detail, [&shell, path] { open_path(shell, path); }});
  };
  const fs::path notes = app::Notebook::folder(shell.profile());
  if (std::error_code absent; folder != notes && !fs::is_empty(notes, absent) && !absent) {
    add("Unsaved analysis", "Lines and comments that you left without saving", notes);
  }
  if (folder.has_relative_path()) {
    add("..", "The folder above", folder.parent_path());
  }
  for (const auto& [is_folder, path] : entries) {
    add(path.filename().string(), is_folder ? "Folder" : "", path);
  }
  return rows;
}

}  // namespace

void open_archive(Shell& shell, Archive archive, const fs::path& file) {
  if (archive.records.size() == 1 && archive.faults.empty()) {
    open_game(shell, archive, 0, file);
    return;
  }
  const std::string faults =
      archive.faults.empty() ? ""
                             : fmt::format(", and {} that cannot be read", archive.faults.size());
  const std::string heading = support::counted(std::ssize(archive.records), "game") + faults;
  open_list(shell, {heading, "",
                    [&shell, file, all = std::make_shared<const Archive>(std::move(archive))] {
                      return rows_of(shell, all, file);
                    }});
}

void open_file(Shell& shell, const fs::path& file, const std::string& encoding) {
  if (encoding.empty() && fs::is_regular_file(file)) {
    const std::string bytes = support::read_file(file, max_record_bytes);
    if (support::DecodedText(bytes).is_spoilt) {
      ask_for_encoding(shell, file, bytes);
      return;
    }
  }
  open_or_ask(shell, file, [&shell, file, encoding](const std::optional<Variant>& unnamed) {
    return load_archive(file, shell.profile().catalog(), unnamed, encoding);
  });
  if (file.parent_path() != app::Notebook::folder(shell.profile())) {
    shell.profile().settings().set(last_folder, file.parent_path().string());
  }
}

void open_pasted(Shell& shell, const std::optional<Variant>& likely) {
  const std::string text = shell.clipboard().get();
  if (support::trim(text).empty()) {
    throw InputError("there is no text to paste; copy a record, a position or some moves first");
  }
  open_or_ask(
      shell, {},
      [&catalog = shell.profile().catalog(), text, likely](const std::optional<Variant>& unnamed) {
        try {
          return read_archive(text, catalog, unnamed ? unnamed : likely);
        } catch (const InputError&) {
          return read_archive(text, catalog, unnamed);
        }
      });
}

bool open_if_it_has_moves(Shell& shell, const std::string& text, Game game) {
  const std::size_t before = game.moves().size();
  Archive archive;
  try {
    game.play(text);
    archive = {{Record(game)}, {1}, {}};
  } catch (const InputError&) {
    try {
      archive = read_archive(text, shell.profile().catalog(), game.variant());
    } catch (const InputError&) {
      if (support::words(text).size() > 1 && text.find('/') == std::string::npos) {
        throw;
      }
      return false;
    }
  }
  const std::vector<Move>& moves = archive.records.front().moves;
  if (moves.empty() || (moves.size() == before && std::ranges::equal(moves, game.moves()))) {
    return false;
  }
  open_archive(shell, std::move(archive), {});
  return true;
}

void open_files(Shell& shell, const fs::path& folder) {
  fs::path shown =
      folder.empty() ? app::with_home(shell.profile().settings().get(last_folder, "~")) : folder;
  shown = fs::is_directory(shown) ? shown : fs::current_path();
  const Action set_up = [&shell] {
    open_cards(shell, "A position in which game?", shell.profile().catalog().definitions(),
               [&shell](const Variant& variant) { open_editor(shell, variant, variant.start()); });
  };
  const Action paste = [&shell] { open_pasted(shell); };
  open_list(
      shell,
      {"Open: " + support::printable((shown.has_filename() ? shown.filename() : shown).string()),
       "",
       [&shell, shown] { return rows_of(shell, shown); },
       {{"Set up", set_up}, {"Paste", paste}},
       [&shell, shown](const std::string& typed) {
         open_path(shell, (shown / app::with_home(support::trim(typed))).lexically_normal());
       },
       paste});
}

}  // namespace mancala::gui
