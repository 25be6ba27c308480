#include "platform/folders.hpp"

#include <algorithm>
#include <cstdlib>

#include <mancala/board/error.hpp>

#include "files/files.hpp"
#include "platform/log.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::app {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path xdg_folder(const char* variable, const char* under_home) {
  const fs::path given = from_environment(variable);
  return fs::absolute(given.is_absolute() ? given : from_environment("HOME") / under_home) /
         "mancala";
}

/// A file from before the game gained an option has a shorter name, which means the same.
std::optional<fs::path> fitted_file(fs::path file, const Variant& variant) {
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

engine::TableCache Folders::tables() const {
  return {cache, log::warn};
}

fs::path Folders::evaluation_file(const Variant& variant) const {
  std::string name = variant.full_name();
  std::ranges::replace(name, ':', ',');
  return data / "evaluations" / (name + ".txt");
}

engine::Evaluation Folders::evaluation(const Variant& variant) const {
  if (const auto file = fitted_file(evaluation_file(variant), variant)) {
    try {
      return load_evaluation(*file, variant);
    } catch (const InputError& error) {
      log::warn(std::string(error.what()) + "; using the built-in evaluation");
    }
  }
  return engine::Evaluation::built_in(variant);
}

engine::Evaluation load_evaluation(const fs::path& file, const Variant& variant) {
  try {
    auto network = engine::Network::parse(
        support::plain_lines(support::read_file(file, 4 * engine::megabyte)), variant.definition());
    if (!engine::Evaluation::carries_over(network.variant, variant)) {
      throw InputError("it was fitted to another board, " + network.variant.name());
    }
    return engine::Evaluation(std::move(network));
  } catch (const std::runtime_error& error) {
    throw InputError(file.string() + ": " + error.what());
  }
}

fs::path with_home(std::string_view text) {
  return text == "~" || text.starts_with("~/") ? from_environment("HOME").concat(text.substr(1))
                                               : fs::path(text);
}

fs::path typed_path(std::string_view text) {
  text = support::trim(text);
  if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
      text.back() == text.front()) {
    text = text.substr(1, text.size() - 2);
  }
  if (text.empty()) {
    throw InputError("the name is empty");
  }
  return fs::absolute(with_home(text)).lexically_normal();
}

}  // namespace mancala::app
