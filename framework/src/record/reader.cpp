#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>

#include "files/files.hpp"
#include "game/move_reader.hpp"
#include "record/scanner.hpp"
#include "record/tags.hpp"
#include "text/imported.hpp"
#include "text/text.hpp"

namespace mancala {
namespace {

using ogn::append_words;
using ogn::Token;

/// Runs `act`, and puts the line in front of any complaint.
auto on_line(std::size_t line, const auto& act) {
  try {
    return act();
  } catch (const InputError& error) {
    throw InputError(fmt::format("line {}: {}", line, error.what()));
  }
}

/// Whether the text has the like of `1. E d`.
bool has_numbered_move(std::string_view text) {
  const auto words = support::words(text);
  const auto first_move = [](std::string_view number, std::string_view move) {
    return (number == "1." || (number.size() == 3 && number.starts_with("1."))) &&
           move.size() == 1 && pit_of(move.front());
  };
  return std::ranges::adjacent_find(words, first_move) != words.end();
}

void declare_result(Record& record, const ogn::Result& result, bool is_stores, std::size_t line) {
  const auto declared = record.declared_winner();
  if (declared ? *declared != result.winner && !is_stores : !record.tag("Winner").empty()) {
    record.warnings.push_back(fmt::format(
        "line {}: the result {} and the Winner tag, {}, do not agree; {} counts", line, result.text,
        support::quote(record.tag("Winner")), declared ? "the tag" : "the result"));
  }
  record.tags["Result"] = result.text;
  if (!declared) {
    const std::string_view given = record.tag("Termination");
    const std::string_view assumed = result.winner == Winner::draw ? "agreement" : "resignation";
    record.declare(result.winner, std::string(given.empty() ? assumed : given));
  }
}

/// Some programs give the stores as they were before the last sweep.
std::string stores_before_sweep(const Game& game) {
  const Events events = game.events_of(game.moves().size());
  const auto store = [&](Side side) {
    return game.position().store(side) - summarise(events, side).swept;
  };
  return fmt::format("{}-{}", store(Side::south), store(Side::north));
}

/// Warns of a result that a finished game contradicts; in an unfinished one it declares the winner.
void apply_result(Record& record, const Game& game, const Token& stated) {
  const auto result = ogn::parse_result(stated.text);
  if (!result) {
    if (!stated.text.empty() && stated.text != "*" && stated.text != "?") {
      record.warnings.push_back(fmt::format("line {}: the result {} is not understood", stated.line,
                                            support::quote(stated.text)));
    }
    return;
  }
  const std::string stores = ogn::result_text(game, game.winner().value_or(result->winner));
  if (!game.is_over()) {
    declare_result(record, *result, result->text == stores && !game.variant().traits().names_winner,
                   stated.line);
  } else if (result->gives_stores
                 ? result->text != stores && result->text != stores_before_sweep(game)
                 : result->winner != game.winner()) {
    record.warnings.push_back(
        fmt::format("line {}: the result {} disagrees with the moves, which give {}", stated.line,
                    result->text, stores));
  }
}

/// Words such as "South wins", which could not be taken for moves.
bool is_typed_result(std::string_view text) {
  const auto is_pit = [](char c) { return !support::is_letter(c) || pit_of(c); };
  return !ogn::parse_result(text) && !std::ranges::all_of(text, is_pit);
}

void take_comment(const Token& comment, Record& record, std::size_t moves) {
  if (!support::trim(comment.text).empty()) {
    append_words(record.comments[moves], comment.text);
  }
}

/// Tells a remark from moves, even after the end of the game.
void check_is_moves(std::string_view word, const Variant& variant) {
  const auto is_pit = [](char c) { return !support::is_letter(c) || pit_of(c); };
  if (variant.traits().rows == 4 ? word != "=" && std::ranges::none_of(word, support::is_digit)
                                 : word.size() > 1 && !std::ranges::all_of(word, is_pit)) {
    throw InputError(support::quote(word) + " is not a move; put remarks in { braces }");
  }
}

class Reader {
 public:
  Reader(std::string_view text, const Catalog& catalog, std::optional<Variant> unnamed)
      : scanner_(text), catalog_(&catalog), unnamed_(std::move(unnamed)) {
    scanner_.expect_rows(unnamed_ ? unnamed_->traits().rows : 2);
  }

  std::vector<Record> read_all() {
    const bool has_tags = skip_title();
    std::vector<Record> records;
    for (advance(); token_.kind != Token::Kind::end;) {
      if (records.size() == max_record_games) {
        throw InputError(
            fmt::format("the file has more than the limit of {} games", max_record_games));
      }
      Record& record = records.emplace_back(read_game());
      if (token_.kind != Token::Kind::result) {
        continue;
      }
      while (scanner_.peek() == '{' || scanner_.peek() == ';') {
        advance();
        take_comment(token_, record, record.moves.size());
      }
      if (has_tags && !scanner_.at_end() && !skip_title()) {
        record.warnings.push_back(
            fmt::format("line {}: the text after the last result has no tags, and was not read",
                        scanner_.line()));
        break;
      }
      advance();
    }
    if (records.empty()) {
      throw InputError("the file holds no game: it has no tags and no moves");
    }
    return records;
  }

 private:
  using TagTokens = std::map<std::string, Token, std::less<>>;

  void advance() {
    if (!typed_result_.empty() && scanner_.skip_phrase(typed_result_)) {
      token_ = {Token::Kind::result, scanner_.line(), std::exchange(typed_result_, {})};
      return;
    }
    token_ = scanner_.next();
    // A comment that was left open ends where a later one does, so it holds that one's brace.
    if (token_.kind == Token::Kind::comment &&
        ogn::has_tag_line(std::string_view(token_.text).substr(0, token_.text.rfind('{') + 1))) {
      warnings_.push_back(
          fmt::format("line {}: a comment runs on over tags; is its }} missing?", token_.line));
    }
  }

  /// Returns whether there is a tag to skip to.
  bool skip_title() {
    const auto title = scanner_.skip_title();
    if (title && has_numbered_move(*title)) {
      warnings_.push_back(
          fmt::format("line {}: the moves above these tags were taken for a title, and not read",
                      scanner_.line()));
    }
    return title.has_value();
  }

  /// The tags say how the moves after them are written.
  void advance_among(const TagTokens& tags) {
    if (const char next = scanner_.peek(); next != '[' && next != '{' && next != ';') {
      scanner_.expect_rows(variant_in(tags).traits().rows);
    }
    advance();
  }

  /// Comments among the tags go into `remarks`.
  TagTokens read_tags(std::string& remarks) {
    TagTokens tags;
    for (; token_.kind == Token::Kind::tag || token_.kind == Token::Kind::comment;
         advance_among(tags)) {
      if (token_.kind == Token::Kind::comment) {
        append_words(remarks, token_.text);
      } else if (const auto [tag, is_new] = tags.emplace(token_.name, token_);
                 !is_new && tag->second.text != token_.text) {
        throw InputError(fmt::format(
            "line {}: the tag {} was already given on line {}; end a game with * before the next",
            token_.line, token_.name, tag->second.line));
      } else if (token_.name == ogn::preface_tag) {
        append_words(remarks, tags.extract(tag).mapped().text);
      } else if (token_.name == "Result" && is_typed_result(token_.text)) {
        typed_result_ = token_.text;
      }
    }
    return tags;
  }

  [[nodiscard]] Token given(const TagTokens& tags, std::string_view name) const {
    const auto tag = tags.find(name);
    const bool absent = tag == tags.end() || tag->second.text == "?" || tag->second.text.empty();
    return absent ? Token{.line = token_.line} : tag->second;
  }

  const Variant& variant_in(const TagTokens& tags) {
    const Token name = given(tags, "Variant");
    if (name.text.empty() && unnamed_) {
      return *unnamed_;
    }
    if (const auto known = variants_.find(name.text); known != variants_.end()) {
      return known->second;
    }
    const auto look_up = [&] {
      return name.text.empty() ? catalog_->assumed_variant() : catalog_->variant(name.text);
    };
    return variants_.emplace(name.text, on_line(name.line, look_up)).first->second;
  }

  Game start_game(const TagTokens& tags) {
    const Variant& variant = variant_in(tags);
    const Token position = given(tags, "FEN");
    return on_line(position.line, [&] {
      return Game(variant,
                  position.text.empty() ? variant.start() : variant.position(position.text));
    });
  }

  /// Stops at the token that ends the game.
  void read_moves(Game& game, Record& record) {
    std::vector<Token> tokens;
    std::string whole_list;
    std::size_t last_line = token_.line;
    for (; token_.kind == Token::Kind::moves || token_.kind == Token::Kind::comment; advance()) {
      if (token_.kind == Token::Kind::moves) {
        on_line(token_.line, [&] { check_is_moves(token_.text, game.variant()); });
        whole_list += token_.text;
      }
      tokens.push_back(std::move(token_));
    }
    detail::MoveReader moves(game, whole_list);
    std::size_t end_line = 0;
    std::int64_t extra_moves = 0;
    for (const Token& token : tokens) {
      if (token.kind == Token::Kind::comment) {
        take_comment(token, record, game.moves().size());
        continue;
      }
      last_line = token.line;
      std::string_view text = token.text;
      while (!game.is_over() && on_line(last_line, [&] { return moves.read(text); })) {
      }
      while (!moves.take(text).empty()) {
        end_line = extra_moves++ == 0 ? last_line : end_line;
      }
    }
    on_line(last_line, [&] { moves.finish(); });
    record.moves.assign(game.moves().begin(), game.moves().end());
    if (extra_moves > 0) {
      record.warnings.push_back(fmt::format(
          "line {}: {} the end of the game, and {} not read", end_line,
          support::counted(extra_moves, "move") + (extra_moves == 1 ? " follows" : " follow"),
          extra_moves == 1 ? "was" : "were"));
    }
  }

  Record read_game() {
    std::string remarks;
    TagTokens tags = read_tags(remarks);
    Game game = start_game(tags);
    Record record(game);
    for (const auto& [name, tag] : tags) {
      record.tags.emplace(name, tag.text);
    }
    if (!remarks.empty()) {
      record.comments[0] = remarks;
    }
    read_moves(game, record);
    typed_result_.clear();
    std::ranges::move(std::exchange(warnings_, {}), std::back_inserter(record.warnings));
    const Token& in_tag = tags["Result"];
    apply_result(record, game, in_tag);
    if (token_.kind == Token::Kind::result && token_.text != in_tag.text) {
      check_results_agree(record, game);
      apply_result(record, game, token_);
    }
    return record;
  }

  void check_results_agree(Record& record, const Game& game) const {
    const auto in_tag = ogn::parse_result(record.tag("Result"));
    const auto at_end = ogn::parse_result(token_.text);
    if (!game.is_over() && in_tag && at_end && in_tag->winner != at_end->winner) {
      throw InputError(fmt::format("line {}: the result {} contradicts the Result tag, {}",
                                   token_.line, at_end->text, in_tag->text));
    }
  }

  ogn::Scanner scanner_;
  const Catalog* catalog_;
  std::optional<Variant> unnamed_;  ///< The game of a record that names none.
  Token token_;
  std::vector<std::string> warnings_;  ///< For the game in hand.
  std::string typed_result_;  ///< Its Result, if that is words, which may also follow its moves.
  std::map<std::string, Variant> variants_;
};

}  // namespace

std::vector<Record> read_records(std::string_view bytes, const Catalog& catalog,
                                 const std::optional<Variant>& unnamed) {
  if (bytes.size() > max_record_bytes) {
    throw InputError(
        fmt::format("the text is larger than the limit of {} MiB", max_record_bytes >> 20U));
  }
  const support::ImportedText imported(bytes);
  std::vector<Record> records = Reader(imported.text, catalog, unnamed).read_all();
  if (imported.guessed) {
    records.front().warnings.emplace_back(
        "the text is not UTF-8, and was read as Windows-1252; if a name looks wrong, save the "
        "file as UTF-8");
  }
  return records;
}

std::vector<Record> load_records(const std::filesystem::path& file, const Catalog& catalog,
                                 const std::optional<Variant>& unnamed) {
  const std::string prefix = file.string() + ": ";
  try {
    auto records = read_records(support::read_file(file, max_record_bytes), catalog, unnamed);
    for (Record& record : records) {
      for (std::string& warning : record.warnings) {
        warning.insert(0, prefix);
      }
    }
    return records;
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  } catch (const std::system_error& error) {
    // A name that leads to no file is the user's slip; a file that cannot be read is not.
    if (error.code() == std::errc::no_such_file_or_directory ||
        error.code() == std::errc::is_a_directory) {
      throw InputError(error.what());
    }
    throw;
  }
}

}  // namespace mancala
