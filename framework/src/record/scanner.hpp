#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>

namespace mancala::ogn {

/// Adds the words of `text` to a comment, with one space before each.
void append_words(std::string& comment, std::string_view text);

/// Runs `act`, and puts the line in front of any complaint.
auto on_line(std::size_t line, const auto& act) {
  try {
    return act();
  } catch (const InputError& error) {
    throw InputError(tr("line {line}: {why}", {{"line", line}, {"why", error.what()}}));
  }
}

struct Token {
  enum class Kind : std::uint8_t {
    tag,
    comment,
    number,
    moves,
    gain,  ///< The 2 of `+2`.
    sign,
    open,
    close,
    result,
    stray,  ///< A word that is none of these.
    end
  };

  Kind kind = Kind::end;
  std::size_t line = 0;
  std::string text{};         ///< A tag's value, what braces hold, or the word itself.
  std::string name{};         ///< A tag's.
  std::string_view source{};  ///< Where it lies in the text.
  std::size_t length = 1;     ///< In tokens: an `open` reaches through its `close`.
};

/// Cuts a record into tokens.
class Scanner {
 public:
  /// Lines end in `\n`.
  explicit Scanner(std::string_view text) : whole_(text), text_(text) {}

  /// Moves are cut up differently on four rows.
  void expect_rows(int rows) { rows_ = rows; }

  /// Throws an `InputError` that names the line if a tag or a comment is not closed.
  Token next();

  /// Skips white space, `%` lines and the fences of a chat's code block, and returns the next byte
  /// or 0 at the end.
  char peek();
  /// Whether a tag comes next.
  bool at_tag();
  /// Skips these words if they come next and end a game.
  bool skip_phrase(std::string_view phrase);
  std::string_view advance(std::size_t bytes);

  [[nodiscard]] std::string_view rest() const { return text_; }
  [[nodiscard]] std::size_t offset() const { return whole_.size() - text_.size(); }
  [[nodiscard]] bool at_end() const { return text_.empty(); }
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  bool skip(std::string_view prefix);
  [[nodiscard]] bool starts_line() const;
  std::optional<Token> take_token();
  Token take_stray();
  std::optional<Token> take_number();
  std::optional<Token> take_gain();
  std::string take_two_row_moves();
  std::string take_four_row_move();
  std::string take_comment();

  std::string_view whole_;
  std::string_view text_;
  std::size_t line_ = 1;
  std::size_t line_of_cells_ = 0;          ///< In it, a semicolon starts no comment.
  std::size_t idle_semicolon_ = SIZE_MAX;  ///< Nor does one at this offset.
  int rows_ = 2;
};

/// The length of the comment in braces that the text starts with; 0 if it is not closed.
std::size_t comment_length(std::string_view text);

}  // namespace mancala::ogn
