#include "record/reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "notation/readers.hpp"
#include "record/result.hpp"
#include "record/result_text.hpp"
#include "record/tags.hpp"
#include "text/text.hpp"

namespace mancala::ogn {
namespace {

/// Whether the text has the like of `1. E d` or `1. 76 98`.
bool has_numbered_move(std::string_view text) {
  const auto words = support::words(text);
  const auto first_move = [](std::string_view number, std::string_view move) {
    const bool is_move = move.size() == 1
                             ? pit_of(move.front()).has_value()
                             : detail::digits_length(move) > 1 || detail::squares_length(move) > 0;
    return (number == "1." || (number.size() == 3 && number.starts_with("1."))) && is_move;
  };
  return std::ranges::adjacent_find(words, first_move) != words.end();
}

/// Words such as "South wins", which could not be taken for moves.
bool is_typed_result(std::string_view text) {
  const auto is_pit = [](char c) { return !support::is_letter(c) || pit_of(c); };
  return !parse_result(text) && !std::ranges::all_of(text, is_pit);
}

/// Among digits, or where no move has been read, `10-3` is a result only if it gives the stores.
void check_is_result(const Token& token, const Game& game, const MoveText& text) {
  const auto result = parse_result(token.text);
  if (result && result->gives_stores && !game.is_over() &&
      (text.is_numeric || game.moves().empty()) &&
      result->text != result_text(game, result->winner)) {
    throw InputError(fmt::format("line {}: {} is neither a move nor this game's result", token.line,
                                 support::quote(token.text)));
  }
}

}  // namespace

Reader::Reader(std::string_view text, const Catalog& catalog) : scanner_(text), catalog_(&catalog) {
  has_tags_ = skip_title();
  scanner_.peek();
}

Token Reader::next() {
  if (!typed_result_.empty() && scanner_.skip_phrase(typed_result_)) {
    return {Token::Kind::result, scanner_.line(), std::exchange(typed_result_, {})};
  }
  Token token = scanner_.next();
  // A comment that was left open ends where a later one does, so it holds that one's brace.
  if (token.kind == Token::Kind::comment &&
      has_tag_line(std::string_view(token.text).substr(0, token.text.rfind('{') + 1))) {
    warnings_.push_back(
        fmt::format("line {}: a comment runs on over tags; is its }} missing?", token.line));
  }
  return token;
}

/// Returns whether there is a tag to skip to.
bool Reader::skip_title() {
  const auto title = scanner_.skip_title();
  if (title && has_numbered_move(*title)) {
    warnings_.push_back(
        fmt::format("line {}: the moves above these tags were taken for a title, and not read",
                    scanner_.line()));
  }
  return title.has_value();
}

/// Comments among the tags go into `remarks`.
Reader::TagTokens Reader::read_tags(std::string& remarks) {
  TagTokens tags;
  while (scanner_.peek() == '[' || scanner_.peek() == '{' || scanner_.peek() == ';') {
    const Token token = next();
    if (token.kind == Token::Kind::comment || token.name == preface_tag) {
      append_words(remarks, token.text);
    } else if (const auto [tag, is_new] = tags.emplace(token.name, token);
               !is_new && tag->second.text != token.text) {
      throw InputError(fmt::format(
          "line {}: the tag {} was already given on line {}; end a game with * before the next",
          token.line, token.name, tag->second.line));
    } else if (token.name == "Result" && is_typed_result(token.text)) {
      typed_result_ = token.text;
    }
  }
  for (const auto& [theirs, ours] : player_tags) {
    if (const Token name = given(tags, theirs);
        !name.text.empty() && given(tags, ours).text.empty()) {
      tags[std::string(ours)] = name;
    }
  }
  return tags;
}

Token Reader::given(const TagTokens& tags, std::string_view name) const {
  const auto tag = tags.find(name);
  const bool absent = tag == tags.end() || tag->second.text == "?" || tag->second.text.empty();
  return absent ? Token{.line = scanner_.line()} : tag->second;
}

Variant Reader::variant_in(const TagTokens& tags, const std::optional<Variant>& unnamed) {
  const Token name = given(tags, "Variant");
  reading_.is_unnamed = name.text.empty();
  if (reading_.is_unnamed && unnamed) {
    return *unnamed;
  }
  if (const auto known = variants_.find(name.text); known != variants_.end()) {
    return known->second;
  }
  const auto look_up = [&] {
    return name.text.empty() ? catalog_->assumed_variant() : catalog_->variant(name.text);
  };
  return variants_.emplace(name.text, on_line(name.line, look_up)).first->second;
}

Token Reader::read_moves(std::vector<Token>& tokens) {
  while (scanner_.peek() != '[') {
    Token token = next();
    if (!is_move_text(token)) {
      return token;
    }
    tokens.push_back(std::move(token));
  }
  return {};
}

void Reader::read_afterword(Record& record) {
  while (scanner_.peek() == '{' || scanner_.peek() == ';') {
    if (const Token comment = next(); !support::trim(comment.text).empty()) {
      append_words(record.comments[record.moves.size()], comment.text);
    }
  }
  std::ranges::move(std::exchange(warnings_, {}), std::back_inserter(record.warnings));
  if (has_tags_ && !scanner_.at_end() && !skip_title()) {
    record.warnings.push_back(fmt::format(
        "line {}: the text after the last result has no tags, and was not read", scanner_.line()));
    scanner_ = Scanner("");
  }
}

Record Reader::read_game(const std::optional<Variant>& unnamed) {
  std::string remarks;
  TagTokens tags = read_tags(remarks);
  const Token position = given(tags, "FEN");
  reading_.has_play = true;
  const Variant variant = variant_in(tags, unnamed);
  Game game = on_line(position.line, [&] {
    return Game(variant, position.text.empty() ? variant.start() : variant.position(position.text));
  });
  Record record(game);
  scanner_.expect_rows(variant.traits().rows);
  std::vector<Token> tokens;
  const Token end = read_moves(tokens);
  MoveText text;
  try {
    text = play_move_text(tokens, game);
  } catch (const InputError&) {
    reading_.moves = game.moves().size();
    throw;
  }
  if (end.text != tags["Result"].text) {
    check_is_result(end, game, text);
  }
  reading_ = {reading_.is_unnamed, !position.text.empty() || !game.moves().empty(),
              game.moves().size(), text.is_checked, text.plays_on};

  for (const auto& [name, tag] : tags) {
    if (tag.kind == Token::Kind::tag) {
      record.tags.emplace(name, tag.text);
    }
  }
  record.moves = std::move(text.line.moves);
  record.comments = std::move(text.line.comments);
  record.variations = std::move(text.line.variations);
  record.warnings = std::move(text.warnings);
  if (!remarks.empty()) {
    append_words(remarks, record.comments[0]);
    record.comments[0] = remarks;
  }
  apply_results(record, game, tags["Result"], end);
  read_afterword(record);
  return record;
}

Record Reader::read(const std::optional<Variant>& unnamed) {
  const Scanner start = scanner_;
  reading_ = {};
  typed_result_.clear();
  try {
    return read_game(unnamed);
  } catch (const InputError&) {
    scanner_ = start;
    scanner_.skip_game();
    warnings_.clear();
    throw;
  }
}

}  // namespace mancala::ogn
