#include "record/scanner.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/game/record.hpp>

#include "notation/readers.hpp"
#include "record/characters.hpp"
#include "record/result_text.hpp"
#include "record/tags.hpp"
#include "text/text.hpp"

namespace mancala::ogn {
namespace {

using support::is_digit;
using support::is_letter;
using support::is_space;

std::optional<std::string_view> known_tag(std::string_view name) {
  const auto among = [&](const auto& known) -> std::optional<std::string_view> {
    const auto found = std::ranges::find(known, support::folded(name), support::folded);
    return found == known.end() ? std::nullopt : std::optional(*found);
  };
  const auto leading = among(leading_tags);
  return leading ? leading : among(other_known_tags);
}

/// Tells `[Event "Final"]` and `[Event Final]` from a title's `[draft]` or `[Ama's game]`. Only
/// a tag that the format knows, at the start of a line, may go without quotes.
bool starts_tag(std::string_view text, bool starts_line) {
  text.remove_prefix(1);
  skip_blanks(text);
  const std::string_view name = take_all(text, is_name_character);
  const bool spaced = take_one_of(text, blanks);
  skip_blanks(text);
  if (name.empty() || !is_letter(name.front())) {
    return false;
  }
  return text.starts_with('"') ||
         (spaced && (take_one_of(text, quotes) || (starts_line && known_tag(name))));
}

/// Whether the text starts as a spreadsheet's row does, with `1.;E` or `76;98`.
bool starts_cells(std::string_view text) {
  const bool numbered = !take_all(text, is_digit).empty();
  text.remove_prefix(text.starts_with('.') ? 1 : 0);
  return numbered && text.size() > 1 && text[0] == ';' && !is_space(text[1]);
}

/// The length of the comment that the text starts with; 0 if there is none, or it hides a tag.
std::size_t comment_length(std::string_view text) {
  if (!text.starts_with('{')) {
    return text.starts_with(';') ? std::min(text.find('\n'), text.size()) : 0;
  }
  const std::size_t end = text.find_first_of("{}", 1);
  const bool closed = end != std::string_view::npos && text[end] == '}';
  return closed && !has_tag_line(text.substr(0, end)) ? end : 0;
}

}  // namespace

void append_words(std::string& comment, std::string_view text) {
  for (const std::string_view word : support::words(text)) {
    comment += comment.empty() ? "" : " ";
    comment += word;
  }
}

std::string canonical_tag(std::string_view name) {
  return std::string(known_tag(name).value_or(name));
}

bool has_tag_line(std::string_view text) {
  for (std::size_t at = text.find("\n["); at != std::string_view::npos;
       at = text.find("\n[", at + 1)) {
    if (starts_tag(text.substr(at + 1), false)) {
      return true;
    }
  }
  return false;
}

bool is_name_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '-';
}

std::string_view Scanner::advance(std::size_t bytes) {
  const std::string_view passed = text_.substr(0, bytes);
  line_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
  text_.remove_prefix(passed.size());
  return passed;
}

bool Scanner::skip(std::string_view prefix) {
  return text_.starts_with(prefix) && !advance(prefix.size()).empty();
}

char Scanner::peek() {
  while (!text_.empty()) {
    if (is_space(text_.front()) || (text_.front() == ';' && line_ == line_of_cells_)) {
      advance(1);
    } else if (!take_one_of(text_, blanks)) {
      return text_.front();
    }
  }
  return '\0';
}

bool Scanner::skip_phrase(std::string_view phrase) {
  Scanner ahead = *this;
  for (const std::string_view word : support::words(phrase)) {
    ahead.peek();
    if (!ahead.skip(word)) {
      return false;
    }
  }
  if (const char next = ahead.peek(); next != '\0' && next != '[') {
    return false;
  }
  *this = ahead;
  return true;
}

std::optional<std::string_view> Scanner::skip_title() {
  for (std::size_t at = 0; at < text_.size();
       at += std::max<std::size_t>(1, comment_length(text_.substr(at)))) {
    if (text_[at] == '[' && starts_tag(text_.substr(at), at == 0 || text_[at - 1] == '\n')) {
      return advance(at);
    }
  }
  return std::nullopt;
}

void Scanner::skip_game() {
  const auto skip_line = [this] { advance(text_.find('\n')); };
  while (peek() == '[') {
    skip_line();
  }
  while (peek() != '[' || !starts_tag(text_, true)) {
    if (at_end()) {
      return;
    }
    skip_line();
  }
}

void Scanner::fail_on_word() const {
  const std::string_view word(text_.begin(), std::ranges::find_if(text_, is_space));
  throw InputError(fmt::format("line {}: {} is not a move; put remarks in {{ braces }}", line_,
                               support::quote(word)));
}

Token Scanner::next() {
  for (char first = peek(); !at_end(); first = peek()) {
    const std::size_t line = line_;
    line_of_cells_ = starts_cells(text_) ? line : line_of_cells_;
    if (first == '[') {
      return tag();
    }
    if (first == '{' || first == ';') {
      return {Token::Kind::comment, line, std::string(comment())};
    }

    if (skip("*")) {
      return {Token::Kind::result, line, "*"};
    }
    if (auto number = take_number()) {
      return std::move(*number);
    }
    if (std::string moves = rows_ == 4 ? take_four_row_move() : take_two_row_moves();
        !moves.empty()) {
      return {Token::Kind::moves, line, std::move(moves)};
    }
    if (first == '(') {
      return {Token::Kind::variation, line, std::string(variation())};
    }
    if (skip("+") || skip("$")) {
      take_all(text_, is_digit);
    } else if (!take_one_of(text_, marks)) {
      fail_on_word();
    }
  }
  return {Token::Kind::end, line_};
}

/// A move's number, or a result.
std::optional<Token> Scanner::take_number() {
  std::string_view rest = text_;
  const std::string_view digits = take_all(rest, is_digit);
  if (!digits.empty() && (rest.starts_with('.') || rest.starts_with("\u2026") ||
                          (rows_ == 4 && rest.starts_with(':')))) {
    text_ = rest.substr(rest.starts_with(':') ? 1 : 0);
    return Token{Token::Kind::number, line_, std::string(digits)};
  }
  rest = text_;
  const auto result = take_result(rest);
  if (!result) {
    return std::nullopt;
  }
  std::string_view after = rest;
  skip_blanks(after);
  if (take_one_of(after, dashes) ||
      (!take_all(after, is_digit).empty() && !after.starts_with('.') && !after.starts_with(':'))) {
    fail_on_word();  // It is part of a list.
  }
  text_ = rest;
  return Token{Token::Kind::result, line_, result->text};
}

std::string Scanner::take_two_row_moves() {
  if (const std::size_t length =
          std::max(detail::squares_length(text_), detail::digits_length(text_));
      length > 0) {
    return std::string(advance(length));
  }
  std::string moves = take_lettered_moves();
  std::string_view rest = text_;
  if (const std::string_view lifted = take_all(rest, is_digit);
      !moves.empty() && !rest.starts_with('.')) {
    moves += advance(lifted.size());
  }
  return moves;
}

std::string Scanner::take_lettered_moves() {
  std::string moves;
  while (!text_.empty()) {
    const char c = text_.front();
    if (is_letter(c) || c == '=' || (!moves.empty() && (c == '^' || c == '~'))) {
      moves += advance(1);
    } else if (!moves.empty() && take_one_of(text_, dashes)) {
      moves += '-';
    } else {
      break;
    }
  }
  return moves;
}

std::string Scanner::take_four_row_move() {
  std::string move;
  while (!text_.empty()) {
    const char c = text_.front();
    if (is_letter(c) || is_digit(c) || c == '=' ||
        (!move.empty() && std::string_view("<>+*#!?").find(c) != std::string_view::npos)) {
      move += advance(1);
    } else if (!move.empty() && take_one_of(text_, dashes)) {
      move += '-';
    } else {
      break;
    }
  }
  // Players end a pair of moves with a semicolon, which here starts no comment.
  static_cast<void>(!move.empty() && skip(";"));
  return move;
}

Token Scanner::tag() {
  skip("[");
  skip_blanks(text_);
  const std::string_view name = take_all(text_, is_name_character);
  if (name.empty() || !is_letter(name.front())) {
    throw InputError(fmt::format("line {}: a tag is written [Name \"value\"]", line_));
  }
  skip_blanks(text_);
  const std::size_t line = line_;
  return {Token::Kind::tag, line, tag_value(), canonical_tag(name)};
}

/// A quoted value ends at the quote before `]`, so that people need not escape the others.
std::string Scanner::tag_value() {
  const Characters closers = Characters(quotes).first(text_.starts_with('"') ? 1 : quotes.size());
  const bool quoted = take_one_of(text_, quotes);
  std::string value;
  while (!text_.empty() && text_.front() != '\n') {
    if (std::string_view rest = text_; !quoted || take_one_of(rest, closers)) {
      if (quoted) {
        skip_blanks(rest);
      }
      if (rest.starts_with(']')) {
        text_ = rest.substr(1);
        return quoted ? value : std::string(support::trim(value));
      }
    }
    if (std::string_view escaped = text_.substr(1);
        text_.front() == '\\' && (escaped.starts_with('\\') || take_one_of(escaped, closers))) {
      text_.remove_prefix(1);
    }
    value += advance(1);
  }
  throw InputError(fmt::format("line {}: a tag is not closed with \"]", line_));
}

std::string_view Scanner::comment() {
  if (skip(";")) {
    return advance(text_.find('\n'));
  }
  const std::size_t end = text_.find('}');
  if (end == std::string_view::npos) {
    throw InputError(fmt::format("a comment opened on line {} is not closed", line_));
  }
  return advance(end + 1).substr(1, end - 1);
}

std::string_view Scanner::variation() {
  const std::string_view start = text_;
  const std::size_t line = line_;
  int depth = 0;
  while (!text_.empty()) {
    if (text_.front() == '{' || text_.front() == ';') {
      comment();
      continue;
    }
    const char c = advance(1).front();
    if (c == '(' && ++depth > max_record_nesting) {
      throw InputError(fmt::format("line {}: variations are nested deeper than the limit of {}",
                                   line_, max_record_nesting));
    }
    if (c == ')' && --depth == 0) {
      return start.substr(1, start.size() - text_.size() - 2);
    }
  }
  throw InputError(fmt::format("a variation opened on line {} is not closed", line));
}

}  // namespace mancala::ogn
