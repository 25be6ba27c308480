#include <algorithm>
#include <exception>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/message.hpp>
#include <mancala/game/record.hpp>

#include "files/files.hpp"
#include "record/identify.hpp"
#include "record/prose.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

namespace mancala {
namespace {

constexpr int most_failures = 20;

bool needs_variant(const InputError& error) {
  return dynamic_cast<const UnknownGame*>(&error) != nullptr;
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
            tr("the file has more than the limit of {most} games", {{"most", max_record_games}}));
      }
      try {
        neighbour_ = archive.records.emplace_back(read_one()).variant;
        archive.numbers.push_back(number);
      } catch (const InputError& error) {
        if (stops_at_fault) {
          throw;
        }
        first_fault = first_fault ? first_fault : std::current_exception();
        archive.faults.push_back({number, error.what(), needs_variant(error)});
      }
      archive.spans.push_back(reader_.reading().span);
    }
    if (archive.records.empty()) {
      std::rethrow_exception(first_fault
                                 ? first_fault
                                 : std::make_exception_ptr(InputError(
                                       tr("the file holds no game: it has no tags and no moves"))));
    }
    return archive;
  }

 private:
  Record read_one() {
    if (unnamed_) {
      return reader_.read(unnamed_);
    }
    const ogn::Reader before = reader_;
    const auto is_settled = [this] {
      return !reader_.reading().is_unnamed || (identity_ && !reader_.reading().lacks_tags);
    };
    try {
      Record record = reader_.read(identity_ ? std::optional(identity_->variant) : std::nullopt);
      if (is_settled()) {
        return reader_.reading().is_unnamed ? noting(*identity_, std::move(record)) : record;
      }
    } catch (const InputError&) {
      if (is_settled()) {
        throw;
      }
    }
    const bool is_alone = reader_.reading().lacks_tags;
    if (++failures_ > most_failures) {
      throw UnknownGame(tr("the record names no game; say which with --variant"));
    }
    const ogn::Identity identity =
        ogn::identify(before, *catalog_, is_alone ? neighbour_ : std::nullopt);
    --failures_;
    identity_ = is_alone ? identity_ : identity;
    reader_ = before;
    return noting(identity, reader_.read(identity.variant));
  }

  static Record noting(const ogn::Identity& identity, Record record) {
    if (identity.is_guess && !record.moves.empty()) {
      record.warnings.push_back(
          tr("it names no game, and was read as {name}, which its moves fit best",
             {{"name", identity.variant.name()}}));
    }
    return record;
  }

  ogn::Reader reader_;
  const Catalog* catalog_;
  std::optional<Variant> unnamed_;
  std::optional<ogn::Identity> identity_;
  std::optional<Variant> neighbour_;
  int failures_ = 0;  ///< To identify a game, each of which has tried the whole catalog.
};

/// Throws the error again, as the same kind, with more words.
[[noreturn]] void rethrow_with(std::string_view before, const InputError& error,
                               std::string_view after) {
  const std::string message = fmt::format("{}{}{}", before, error.what(), after);
  if (!after.empty() || dynamic_cast<const UnknownEncoding*>(&error) != nullptr) {
    throw UnknownEncoding(message);
  }
  if (needs_variant(error)) {
    throw UnknownGame(message);
  }
  throw InputError(message);
}

Archive read_bytes(std::string_view bytes, const Catalog& catalog,
                   const std::optional<Variant>& unnamed, std::string_view encoding,
                   bool stops_at_fault) {
  if (bytes.size() > max_record_bytes) {
    throw InputError(
        tr("the text is larger than the limit of {most} MiB", {{"most", max_record_bytes >> 20U}}));
  }
  support::DecodedText decoded(bytes, encoding);
  const std::string cause = decoded.is_spoilt
                                ? ". " + tr("That may be because the text is in another encoding; "
                                            "name it, as in --encoding windows-1252")
                                : "";
  try {
    const std::string text = ogn::tidied(decoded.text);
    Archive archive = ArchiveReader(text, catalog, unnamed).read_all(stops_at_fault);
    for (Archive::Fault& fault : archive.faults) {
      fault.message += cause;
    }
    for (std::size_t index = 0; decoded.is_spoilt && index < archive.records.size(); ++index) {
      const auto [begin, end] = archive.spans[archive.numbers[index] - 1];
      Record& record = archive.records[index];
      record.is_spoilt =
          support::has_lost_letters(std::string_view(text).substr(begin, end - begin));
      if (record.is_spoilt) {
        record.warnings.push_back(
            tr("some letters cannot be read, because the text is in another encoding; name it, as "
               "in --encoding windows-1252"));
      }
    }
    archive.text = std::move(decoded.text);
    archive.encoding = decoded.encoding;
    archive.is_spoilt = decoded.is_spoilt;
    return archive;
  } catch (const InputError& error) {
    rethrow_with("", error, cause);
  }
}

}  // namespace

std::string Archive::text_with(const std::map<std::size_t, std::string>& games) const {
  std::string changed;
  std::size_t from = 0;
  for (const auto& [number, game] : games) {
    const auto [begin, end] = spans.at(number - 1);
    // Lines for other programs are no part of a record, and go in front of it.
    std::string lines;
    for (const std::string_view line :
         support::split(std::string_view(text).substr(begin, end - begin), '\n')) {
      lines += line.starts_with('%') && game.find(line) == std::string::npos
                   ? std::string(line) + '\n'
                   : "";
    }
    changed.append(text, from, begin - from);
    changed += support::with_line_ends_of(text, lines.append(support::trim(game)));
    from = end;
  }
  return changed.append(text, from);
}

Archive read_archive(std::string_view bytes, const Catalog& catalog,
                     const std::optional<Variant>& unnamed, std::string_view encoding) {
  return read_bytes(bytes, catalog, unnamed, encoding, false);
}

Archive load_archive(const std::filesystem::path& file, const Catalog& catalog,
                     const std::optional<Variant>& unnamed, std::string_view encoding) {
  const std::string prefix = file.string() + ": ";
  try {
    Archive archive =
        read_archive(support::read_file(file, max_record_bytes), catalog, unnamed, encoding);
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

std::vector<Record> read_records(std::string_view bytes, const Catalog& catalog,
                                 const std::optional<Variant>& unnamed) {
  return read_bytes(bytes, catalog, unnamed, {}, true).records;
}

}  // namespace mancala
