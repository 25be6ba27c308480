#include "platform/folders.hpp"

#include <algorithm>
#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/game/game_file.hpp>

#include "files/files.hpp"
#include "platform/log.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path home_folder() {
  if (fs::path given = from_environment("HOME"); given.is_absolute()) {
    return given;
  }
  const passwd* const user = ::getpwuid(::getuid());
  if (user == nullptr || !fs::path(user->pw_dir).is_absolute()) {
    throw std::runtime_error(
        "there is no home folder; set HOME, or XDG_DATA_HOME and XDG_CACHE_HOME");
  }
  return user->pw_dir;
}

fs::path xdg_folder(const char* variable, const char* under_home) {
  const fs::path given = from_environment(variable);
  return fs::absolute(given.is_absolute() ? given : home_folder() / under_home) / "mancala";
}

/// A file from before the game gained an option has a shorter name, which means the same.
std::optional<fs::path> fitted_file(fs::path file, const Variant& variant) {
  if (std::error_code unreadable; variant.definition().file()) {
    return fs::exists(file, unreadable) ? std::optional(file) : std::nullopt;
  }
  for (std::string name = file.stem().string(); name.find(',') != std::string::npos;
       name.erase(name.rfind(','))) {
    file.replace_filename(name + ".txt");
    if (std::error_code unreadable;
        fs::exists(file, unreadable) &&
        Variant(variant.definition(), name.substr(name.find(',') + 1)) == variant) {
      return file;
    }
  }
  return std::nullopt;
}

}  // namespace

Folders Folders::usual(const std::optional<fs::path>& data) {
  return {data ? fs::absolute(*data) : xdg_folder("XDG_DATA_HOME", ".local/share"),
          xdg_folder("XDG_CACHE_HOME", ".cache")};
}

fs::path Folders::evaluation_file(const Variant& variant) const {
  std::string name = variant.key();
  std::ranges::replace(name, ':', ',');
  return data / "evaluations" / (name + ".txt");
}

Equipment Folders::equipment(const Variant& variant) const {
  Equipment equipment{.tables = cache, .on_warning = log::warn};
  if (data.empty()) {
    return equipment;
  }
  const Variant earlier = variant.with(variant.about().earlier_defaults);
  auto file = fitted_file(evaluation_file(variant), variant);
  file = file ? file : fitted_file(evaluation_file(earlier), earlier);
  if (file) {
    try {
      equipment.evaluation = load_evaluation(*file, variant);
    } catch (const InputError& error) {
      log::warn(std::string(error.what()) + "; using the built-in evaluation");
    }
  }
  return equipment;
}

std::string load_evaluation(const fs::path& file, const Variant& variant) {
  try {
    // The line keeps an empty file from asking for the built-in evaluation.
    std::string text =
        support::plain_lines(
            support::DecodedText(support::read_file(file, std::size_t{4} << 20U)).text) +
        '\n';
    const Engine trial(variant, {.evaluation = text});
    return text;
  } catch (const std::runtime_error& error) {
    throw InputError(file.string() + ": " + error.what());
  }
}

fs::path with_home(std::string_view text) {
  return text == "~" || text.starts_with("~/") ? home_folder().concat(text.substr(1))
                                               : fs::path(text);
}

fs::path typed_path(std::string_view text) {
  text = support::trim(text);
  if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
      text.back() == text.front()) {
    text = text.substr(1, text.size() - 2);
  }
  if (text.empty()) {
    throw InputError(tr("the name is empty"));
  }
  return fs::absolute(with_home(text)).lexically_normal();
}

Catalog with_own_games(Catalog catalog, const Folders& folders) {
  for (const std::string& fault : add_games(catalog, folders.data / "games")) {
    log::warn(fault + "; this game is left out");
  }
  return catalog;
}

}  // namespace mancala::app
