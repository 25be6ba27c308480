#include "contests/records_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "contests/match_record.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::runner {
namespace {

/// Calls `on_comment` with each comment of a game's moves, and returns all the other words.
std::string without_comments(std::string_view game, const auto& on_comment) {
  std::string rest;
  for (bool starts_line = true; !game.empty();) {
    const char first = game.front();
    const bool is_comment = first == '{' || first == ';' || (first == '%' && starts_line);
    const std::size_t end = game.find(first == '{' ? '}' : '\n');
    const std::string_view piece = game.substr(
        0, (is_comment || (first == '[' && starts_line)) ? std::min(end, game.size()) + 1 : 1);
    is_comment ? on_comment(piece) : static_cast<void>(rest += first == '[' ? " " : piece);
    starts_line = piece.ends_with('\n');
    game.remove_prefix(piece.size());
  }
  return rest;
}

/// Whether nothing but comments comes before its first tag.
bool begins_as_records(std::string_view text) {
  const std::string lines = support::plain_lines(text);
  const std::string_view start = std::string_view(lines).substr(0, lines.find('['));
  return support::trim(without_comments(start, [](std::string_view /*comment*/) {})).empty();
}

}  // namespace

support::DecodedText decode_run(std::string_view bytes, std::string_view encoding) {
  support::DecodedText decoded(bytes, encoding);
  const std::string_view lines =
      std::string_view(decoded.text).substr(0, decoded.text.rfind('\n') + 1);
  decoded.is_spoilt = decoded.is_spoilt && (support::has_lost_letters(lines) ||
                                            lines.find('\0') != std::string_view::npos);
  return decoded;
}

bool is_blank(std::string_view text) {
  return support::trim(support::plain_lines(text.substr(0, 100))).empty() && text.size() <= 100;
}

std::size_t length_of_whole_games(std::string_view text) {
  constexpr std::string_view opening = "[Variant \"";
  const std::size_t last_line = text.find_last_of("\r\n") + 1;
  if (const std::string_view end = text.substr(last_line, opening.size() + 3);
      !end.empty() && opening.starts_with(end.substr(0, end.find("\uFFFD")))) {
    return length_of_whole_games(text.substr(0, last_line));
  }
  const std::size_t last = text.rfind(opening);
  if (last == std::string_view::npos) {
    return text.size();
  }
  const std::string game = support::plain_lines(text.substr(last));
  const std::string event = fmt::format("[Event \"{}\"]", match_tags::event);
  const std::string_view second =
      std::string_view(game).substr(std::min(game.find('\n'), game.size() - 1) + 1, event.size());
  const bool is_ours = event.starts_with(second.substr(0, second.find("\uFFFD")));
  // A whole game has the result that its tag gives.
  const std::string moves = without_comments(game, [](std::string_view /*comment*/) {});
  const bool is_whole = std::ranges::any_of(support::words(moves), [&](std::string_view word) {
    return game.find(fmt::format("[Result \"{}\"]", word)) != std::string::npos;
  });
  const bool is_one_line_game = second.empty() && game.find("] ") != std::string::npos;
  return is_ours && !is_whole && !is_one_line_game ? last : text.size();
}

RecordsFile::RecordsFile(const RecordsPlan& plan, const Catalog& catalog, const Variant& variant)
    : path_(plan.file.string()), file_(plan.file) {
  if (!file_.is_regular()) {
    return;
  }
  const support::DecodedText decoded =
      decode_run(support::read_file(path_, max_record_bytes), plan.encoding);
  if (decoded.is_spoilt) {
    throw InputError(fmt::format("{}: {}", path_, support::encoding_advice));
  }
  const std::string_view text = decoded.text;
  std::string whole(text.substr(0, length_of_whole_games(text)));
  encoding_ = decoded.encoding;
  line_end_ = support::with_line_ends_of(text, "\n");
  whole_bytes_ = support::encoded(whole, encoding_).size();

  const std::string end = support::plain_lines(
      std::string_view(whole).substr(whole.size() - std::min<std::size_t>(whole.size(), 4)));
  const std::size_t newlines = end.size() - 1 - end.find_last_not_of('\n');
  lead_in_.assign(is_blank(whole) ? 0 : 2 - std::min<std::size_t>(newlines, 2), '\n');
  without_comments(text.substr(whole.size()), [this](std::string_view comment) {
    if (comment.find("[%emt") == std::string_view::npos &&
        !std::string_view("{ [%emt").starts_with(support::trim(comment))) {
      lead_in_ += support::plain_lines(support::trim(comment)) +
                  (comment.starts_with('{') && !comment.ends_with('}') ? " }\n\n" : "\n\n");
    }
  });

  // A game that is added must come out as a game of its own.
  const std::size_t length = (whole += lead_in_).size();
  Archive archive;
  try {
    archive = read_archive(whole + to_string(Record(Game(variant))), catalog, variant, "UTF-8");
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path_, error.what()));
  }
  if (archive.spans.back().begin != length || archive.numbers.back() != archive.spans.size()) {
    throw InputError(path_ +
                     " ends in the middle of a game; end that game with *, or name another file");
  }
  archive.records.pop_back();
  if (archive.records.empty() && !begins_as_records(whole)) {
    throw InputError(path_ + " holds something other than records; name another file");
  }
  for (const Archive::Fault& fault : archive.faults) {
    plan.on_warning(
        fmt::format("game {} of {} is left out: {}", fault.number, path_, fault.message));
  }
  games_ = std::move(archive.records);
}

void RecordsFile::mend() {
  if (file_.is_regular()) {
    std::filesystem::resize_file(path_, whole_bytes_);
    append(lead_in_);
  }
}

void RecordsFile::append(std::string_view record) const {
  file_.append_whole(support::encoded(support::with_line_ends_of(line_end_, record), encoding_));
}

}  // namespace mancala::runner
