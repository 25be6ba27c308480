#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "files/files.hpp"
#include "screens/screens.hpp"
#include "screens/study_screen.hpp"
#include "text/text.hpp"

namespace mancala::screens {
namespace {

/// The answer goes into a copy of the records.
std::unique_ptr<Screen> ask_for_the_game(Host& host, const Address& address,
                                         const std::string& text) {
  return which_game_screen(host, address, [&host, text](const Variant& variant) {
    const Archive archive = read_archive(text, host.profile().catalog(), variant);
    std::map<std::size_t, std::string> named;
    for (std::size_t index = 0; index < archive.records.size(); ++index) {
      named[archive.numbers[index]] = to_string(archive.records[index]);
    }
    host.go(keep_for_study(host, archive.text_with(named)), true);
  });
}

}  // namespace

Address keep_for_study(Host& host, const std::string& text) {
  try {
    read_archive(text, host.profile().catalog());
  } catch (const UnknownGame&) {  // NOLINT(bugprone-empty-catch): its screen asks which game it is.
  }
  const std::string name = app::Notebook::add(host.profile(), text);
  if (name != app::Notebook::name_for(text)) {
    host.tell(tr("This is the game as it came. The copy that you changed is under Past games."));
  }
  return {{"study", name}};
}

std::unique_ptr<Screen> kept_study_screen(Host& host, const Address& address) {
  app::Profile& profile = host.profile();
  const std::string name = address.part(1);
  const auto file = app::Notebook::file_named(profile, name);
  if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
    throw InputError(tr("that game is not kept here; to show a game to someone, use Share"));
  }
  const std::string text = support::read_file(file, max_record_bytes);
  Archive archive;
  try {
    archive = read_archive(text, profile.catalog());
  } catch (const UnknownGame&) {
    return ask_for_the_game(host, address, text);
  }
  if (address.part(2).empty() && archive.spans.size() > 1) {
    List games = list_of(archive);
    for (std::size_t index = 0; Control & game : games.sections.front().items) {
      game.action = link_to("", {{"study", name, std::to_string(archive.numbers[index++])}}).action;
    }
    return list_screen(host, address, std::move(games));
  }
  const auto number = std::ranges::find(
      archive.numbers, static_cast<std::size_t>(support::to_number(address.part(2)).value_or(1)));
  if (number == archive.numbers.end()) {
    throw InputError(tr("the file has no such game"));
  }
  const Record& record =
      archive.records[static_cast<std::size_t>(number - archive.numbers.begin())];
  for (const std::string& warning : record.warnings) {
    profile.notify(support::as_sentence(warning));
  }
  return std::make_unique<StudyScreen>(host, app::Replay({record}),
                                       app::Notebook(profile, name, archive, *number), address);
}

}  // namespace mancala::screens
