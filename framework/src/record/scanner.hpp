#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <mancala/board/error.hpp>

namespace mancala::ogn {

bool is_name_character(char c);
/// Adds the words of `text` to a comment, with one space before each.
void append_words(std::string& comment, std::string_view text);
/// The name as the format spells it, if the format knows it.
std::string canonical_tag(std::string_view name);
/// Whether a line of the text, other than the first, starts with a tag.
bool has_tag_line(std::string_view text);

/// Runs `act`, and puts the line in front of any complaint.
auto on_line(std::size_t line, const auto& act) {
  try {
    return act();
  } catch (const InputError& error) {
    throw InputError("line " + std::to_string(line) + ": " + error.what());
  }
}

struct Token {
  enum class Kind : std::uint8_t { tag, comment, number, moves, variation, result, end };

  Kind kind = Kind::end;
  std::size_t line = 0;
  std::string text{};  ///< A tag's value, what brackets hold, or the word itself.
  std::string name{};  ///< A tag's.
};

/// Cuts decoded OGN text into tokens, dropping marks such as `!` and `+2`.
class Scanner {
 public:
  explicit Scanner(std::string_view text, std::size_t line = 1) : text_(text), line_(line) {}

  /// Moves are cut up differently on four rows.
  void expect_rows(int rows) { rows_ = rows; }
  /// Throws an `InputError` that names the line.
  Token next();

  /// Moves to the next tag, and returns all before it as the title. If there is no tag it stays
  /// put.
  std::optional<std::string_view> skip_title();
  /// Moves past a game that starts here, unread, to the next one's tags.
  void skip_game();

  /// Skips these words if they come next and end a game.
  bool skip_phrase(std::string_view phrase);
  /// Skips white space, and returns the next byte or 0 at the end.
  char peek();
  [[nodiscard]] bool at_end() const { return text_.empty(); }
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::string_view advance(std::size_t bytes);
  bool skip(std::string_view prefix);
  [[noreturn]] void fail_on_word() const;

  std::string take_lettered_moves();
  std::string take_two_row_moves();
  std::optional<Token> take_number();
  std::string take_four_row_move();
  Token tag();
  std::string tag_value();
  std::string_view comment();
  std::string_view variation();

  std::string_view text_;
  std::size_t line_;
  std::size_t line_of_cells_ = 0;  ///< In it, a semicolon starts no comment.
  int rows_ = 2;
};

}  // namespace mancala::ogn
