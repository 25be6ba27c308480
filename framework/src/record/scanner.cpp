#include "record/scanner.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/message.hpp>

#include "notation/readers.hpp"
#include "record/characters.hpp"
#include "record/result_text.hpp"
#include "record/signs.hpp"
#include "record/tags.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::ogn {
namespace {

using support::is_digit;
using support::is_letter;
using support::is_space;

/// Whether the text starts as a spreadsheet's row does, with `1.;E`, `76;98` or `"1";"E"`.
bool starts_cells(std::string_view text) {
  const bool quoted = take_one_of(text, Characters(quotes).first(1));
  const bool numbered = !take_all(text, is_digit).empty();
  text.remove_prefix(text.starts_with('.') ? 1 : 0);
  return quoted || (numbered && text.size() > 1 && text[0] == ';' && !is_space(text[1]));
}

}  // namespace

void append_words(std::string& comment, std::string_view text) {
  for (const std::string_view word : support::words(text)) {
    comment += comment.empty() ? "" : " ";
    comment += word;
  }
}

// A comment may quote a tag. One that was left open is known by the next game's opening brace.
std::size_t comment_length(std::string_view text) {
  constexpr int most_braces = 32;
  std::size_t from = 1;
  for (int braces = 0; braces < most_braces; ++braces) {
    const std::size_t brace = text.find_first_of("{}", from);
    if (brace == std::string_view::npos) {
      return 0;
    }
    if (text[brace] == '}') {
      return brace + 1;
    }
    if (has_tag_line(text.substr(from, brace - from))) {
      return 0;
    }
    from = brace + 1;
  }
  return 0;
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

bool Scanner::starts_line() const {
  const std::string_view before = whole_.substr(0, offset());
  return before.empty() || before.ends_with('\n') || before.ends_with("\uFEFF");
}

char Scanner::peek() {
  while (!text_.empty()) {
    if (is_space(text_.front()) ||
        (text_.front() == ';' && (line_ == line_of_cells_ || offset() == idle_semicolon_))) {
      advance(1);
    } else if ((text_.front() == '%' || text_.starts_with("```")) && starts_line()) {
      advance(text_.find('\n'));
    } else if (!take_one_of(text_, blanks)) {
      return text_.front();
    }
  }
  return '\0';
}

bool Scanner::at_tag() {
  return peek() == '[' && starts_tag(text_, true);
}

bool Scanner::skip_phrase(std::string_view phrase) {
  Scanner ahead = *this;
  for (const std::string_view word : support::words(phrase)) {
    ahead.peek();
    if (!ahead.skip(word)) {
      return false;
    }
  }
  const Scanner after = ahead;
  if (const char next = ahead.peek(); next != '\0' && next != '[') {
    return false;
  }
  *this = after;
  return true;
}

Token Scanner::next() {
  for (peek(); !at_end(); peek()) {
    const std::size_t line = line_;
    const std::size_t begin = offset();
    if (auto token = take_token()) {
      token->line = line;
      token->source = whole_.substr(begin, offset() - begin);
      return std::move(*token);
    }
  }
  return {Token::Kind::end, line_};
}

/// Nothing for punctuation.
std::optional<Token> Scanner::take_token() {
  const char first = text_.front();
  line_of_cells_ = starts_cells(text_) ? line_ : line_of_cells_;
  if (first == '[' && starts_tag(text_, true)) {
    std::string_view rest = text_;
    auto [name, value] = on_line(line_, [&] { return take_tag(rest); });
    advance(text_.size() - rest.size());
    return Token{.kind = Token::Kind::tag, .text = std::move(value), .name = std::move(name)};
  }
  if (first == '{' || first == ';') {
    return Token{.kind = Token::Kind::comment, .text = take_comment()};
  }
  if (auto number = skip("*") ? Token{.kind = Token::Kind::result, .text = "*"} : take_number()) {
    return number;
  }
  if (const std::size_t length = sign_length(text_); length > 0) {
    return Token{.kind = Token::Kind::sign, .text = std::string(advance(length))};
  }
  if (auto gain = take_gain()) {
    return gain;
  }
  if (std::string moves = rows_ == 4 ? take_four_row_move() : take_two_row_moves();
      !moves.empty()) {
    return Token{.kind = Token::Kind::moves, .text = std::move(moves)};
  }
  if (std::string_view("()<>").find(first) != std::string_view::npos) {
    return Token{.kind = first == '(' || first == '<' ? Token::Kind::open : Token::Kind::close,
                 .text = std::string(advance(1))};
  }
  return skip("+") || take_one_of(text_, marks) ? std::nullopt : std::optional(take_stray());
}

Token Scanner::take_stray() {
  return {.kind = Token::Kind::stray,
          .text = std::string(advance(text_.find_first_of(" \t\n(){", 1)))};
}

/// A move's number, or a result.
std::optional<Token> Scanner::take_number() {
  std::string_view rest = text_;
  const std::string_view digits = take_all(rest, is_digit);
  if (!digits.empty() && (rest.starts_with('.') || rest.starts_with("\u2026") ||
                          (rows_ == 4 && rest.starts_with(':')))) {
    text_ = rest.substr(rest.starts_with(':') ? 1 : 0);
    return Token{.kind = Token::Kind::number, .text = std::string(digits)};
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
    return take_stray();  // It is part of a list.
  }
  text_ = rest;
  return Token{.kind = Token::Kind::result, .text = result->text};
}

/// `+2`, or `x 2` as some books have it.
std::optional<Token> Scanner::take_gain() {
  std::string_view rest = text_.substr(1);
  if (text_.front() == 'x') {
    skip_blanks(rest);
  }
  const std::string_view seeds = take_all(rest, is_digit);
  if (rows_ == 4 || (text_.front() != '+' && text_.front() != 'x') || seeds.empty()) {
    return std::nullopt;
  }
  text_ = rest;
  return Token{.kind = Token::Kind::gain, .text = std::string(seeds)};
}

std::string Scanner::take_two_row_moves() {
  if (const std::size_t length =
          std::max(detail::squares_length(text_), detail::digits_length(text_));
      length > 0) {
    const bool ends_in_sign = sign_length(text_.substr(length - 1)) > 0;
    return std::string(advance(length - (ends_in_sign ? 1 : 0)));
  }
  std::string moves;
  while (!text_.empty()) {
    const char c = text_.front();
    if (is_letter(c) || (!moves.empty() && (c == '^' || c == '~'))) {
      moves += advance(1);
    } else if (!moves.empty() && take_one_of(text_, dashes)) {
      moves += '-';
    } else {
      break;
    }
  }
  std::string_view rest = text_;
  if (const std::string_view lifted = take_all(rest, is_digit);
      !moves.empty() && !rest.starts_with('.')) {
    moves += advance(lifted.size());
  }
  return moves;
}

std::string Scanner::take_four_row_move() {
  std::string move;
  while (!text_.empty() && !text_.starts_with("+=")) {
    const char c = text_.front();
    if (is_letter(c) || is_digit(c) ||
        (!move.empty() && std::string_view("<>+*#").find(c) != std::string_view::npos)) {
      move += advance(1);
    } else if (!move.empty() && take_one_of(text_, dashes)) {
      move += '-';
    } else {
      break;
    }
  }
  // Players end a pair of moves with a semicolon, which here starts no comment.
  if (!move.empty()) {
    idle_semicolon_ = offset() + text_.find_first_not_of("!?");
  }
  return move;
}

std::string Scanner::take_comment() {
  if (skip(";")) {
    return support::valid_utf8(advance(text_.find('\n')));
  }
  const std::size_t length = comment_length(text_);
  if (length == 0) {
    throw InputError(tr("a comment opened on line {line} is not closed", {{"line", line_}}));
  }
  std::string comment = support::valid_utf8(advance(length).substr(1, length - 2));
  for (const auto& [plain, wide] : wide_braces) {
    replace_all(comment, wide, plain);
  }
  return comment;
}

}  // namespace mancala::ogn
