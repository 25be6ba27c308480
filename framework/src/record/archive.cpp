#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <mancala/game/record.hpp>

#include "files/files.hpp"
#include "record/identify.hpp"
#include "text/imported.hpp"
#include "text/text.hpp"

namespace mancala {
namespace {

constexpr std::string_view encoding_guessed =
    "the text is not UTF-8, and was read as Windows-1252; if a name looks wrong, save the file as "
    "UTF-8";

/// A position, perhaps with `moves` and a list after it, as a record; any other text as it is.
std::string as_record(std::string text) {
  constexpr std::size_t longest_position = 300;
  const std::string_view all = support::trim(text);
  const std::string_view line = all.substr(0, std::min(all.find('\n'), longest_position));
  const std::string_view position = line.substr(0, line.find(" moves"));
  const std::string_view first_word = position.substr(0, position.find(' '));
  const bool in_rows =
      std::ranges::count(first_word, '/') == 1 && first_word.find(',') != std::string_view::npos;
  if (line.empty() || position.find_first_of("[{\"") != std::string_view::npos ||
      (!support::is_digit(line.front()) && line.front() != 'x' && line.front() != 't') ||
      (!in_rows && std::ranges::count(first_word, '-') < 4)) {
    return text;
  }
  return fmt::format(
      "[FEN \"{}\"]{}", support::trim(position),
      all.substr(position.size() +
                 (position.size() < line.size() ? std::string_view(" moves").size() : 0)));
}

/// Works out the game of the records that name none when the first is met.
class ArchiveReader {
 public:
  ArchiveReader(std::string_view text, const Catalog& catalog, std::optional<Variant> unnamed)
      : reader_(text, catalog), catalog_(&catalog), unnamed_(std::move(unnamed)) {}

  Archive read_all(bool stops_at_fault) {
    Archive archive;
    std::exception_ptr first_fault;
    for (std::size_t number = 1; !reader_.at_end(); ++number) {
      if (number > max_record_games) {
        throw InputError(
            fmt::format("the file has more than the limit of {} games", max_record_games));
      }
      try {
        archive.records.push_back(read_one());
        archive.numbers.push_back(number);
      } catch (const InputError& error) {
        if (stops_at_fault) {
          throw;
        }
        first_fault = first_fault ? first_fault : std::current_exception();
        archive.faults.push_back({number, error.what()});
      }
    }
    if (archive.records.empty()) {
      std::rethrow_exception(first_fault
                                 ? first_fault
                                 : std::make_exception_ptr(InputError(
                                       "the file holds no game: it has no tags and no moves")));
    }
    return archive;
  }

 private:
  Record read_one() {
    if (unnamed_) {
      return reader_.read(unnamed_);
    }
    const ogn::Reader before = reader_;
    try {
      if (Record record = reader_.read(std::nullopt); !reader_.reading().is_unnamed) {
        return record;
      }
    } catch (const InputError&) {
      if (!reader_.reading().is_unnamed) {
        throw;
      }
    }
    const ogn::Identity identity = ogn::identify(before, *catalog_);
    unnamed_ = identity.variant;
    reader_ = before;
    Record record = reader_.read(unnamed_);
    if (identity.is_guess && !record.moves.empty()) {
      record.warnings.push_back(fmt::format(
          "it names no game, and was read as {}, the only one in which its moves are legal",
          unnamed_->name()));
    }
    return record;
  }

  ogn::Reader reader_;
  const Catalog* catalog_;
  std::optional<Variant> unnamed_;
};

/// Throws the error again, as the same kind, with more words.
[[noreturn]] void rethrow_with(std::string_view before, const InputError& error,
                               std::string_view after) {
  const std::string message = fmt::format("{}{}{}", before, error.what(), after);
  if (dynamic_cast<const UnknownGame*>(&error) != nullptr) {
    throw UnknownGame(message);
  }
  throw InputError(message);
}

Archive read_bytes(std::string_view bytes, const Catalog& catalog,
                   const std::optional<Variant>& unnamed, bool stops_at_fault) {
  if (bytes.size() > max_record_bytes) {
    throw InputError(
        fmt::format("the text is larger than the limit of {} MiB", max_record_bytes >> 20U));
  }
  support::ImportedText imported(bytes);
  try {
    const std::string text = as_record(std::move(imported.text));
    Archive archive = ArchiveReader(text, catalog, unnamed).read_all(stops_at_fault);
    if (imported.guessed) {
      archive.records.front().warnings.emplace_back(encoding_guessed);
    }
    return archive;
  } catch (const InputError& error) {
    rethrow_with("", error,
                 imported.guessed
                     ? ". The text is not UTF-8, which may be the cause: save it as UTF-8"
                     : "");
  }
}

Archive load_file(const std::filesystem::path& file, const Catalog& catalog,
                  const std::optional<Variant>& unnamed, bool stops_at_fault) {
  const std::string prefix = file.string() + ": ";
  try {
    Archive archive =
        read_bytes(support::read_file(file, max_record_bytes), catalog, unnamed, stops_at_fault);
    for (Record& record : archive.records) {
      for (std::string& warning : record.warnings) {
        warning.insert(0, prefix);
      }
    }
    for (Archive::Fault& fault : archive.faults) {
      fault.message.insert(0, prefix);
    }
    return archive;
  } catch (const InputError& error) {
    rethrow_with(prefix, error, "");
  } catch (const std::system_error& error) {
    // A name that leads to no file is the user's slip; a file that cannot be read is not.
    if (error.code() == std::errc::no_such_file_or_directory ||
        error.code() == std::errc::is_a_directory) {
      throw InputError(error.what());
    }
    throw;
  }
}

}  // namespace

Archive read_archive(std::string_view bytes, const Catalog& catalog,
                     const std::optional<Variant>& unnamed) {
  return read_bytes(bytes, catalog, unnamed, false);
}

Archive load_archive(const std::filesystem::path& file, const Catalog& catalog,
                     const std::optional<Variant>& unnamed) {
  return load_file(file, catalog, unnamed, false);
}

std::vector<Record> read_records(std::string_view bytes, const Catalog& catalog,
                                 const std::optional<Variant>& unnamed) {
  return read_bytes(bytes, catalog, unnamed, true).records;
}

std::vector<Record> load_records(const std::filesystem::path& file, const Catalog& catalog,
                                 const std::optional<Variant>& unnamed) {
  return load_file(file, catalog, unnamed, true).records;
}

}  // namespace mancala
