#include "record/move_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>

#include "notation/move_reader.hpp"
#include "notation/readers.hpp"
#include "text/text.hpp"

namespace mancala::ogn {
namespace {

using Kind = Token::Kind;

/// Tells a remark from moves, even after the end of the game.
void check_is_moves(std::string_view word, const Variant& variant) {
  const auto is_pit = [](char c) { return !support::is_letter(c) || pit_of(c); };
  if (variant.traits().rows == 2 && detail::two_row_length(word) == word.size()) {
    return;
  }
  if (variant.traits().rows == 4 ? word != "=" && std::ranges::none_of(word, support::is_digit)
                                 : word.size() > 1 && !std::ranges::all_of(word, is_pit)) {
    throw InputError(support::quote(word) + " is not a move; put remarks in { braces }");
  }
}

bool starts_with_digit(const Token& token) {
  return token.kind == Kind::moves && support::is_digit(token.text.front());
}

std::string all_moves_in(std::span<const Token> tokens) {
  std::string list;
  for (const Token& token : tokens) {
    list += token.kind == Kind::moves ? token.text : "";
  }
  return list;
}

class LineReader {
 public:
  /// `main_list` is all the main line's moves, whose style its variations share.
  LineReader(Game& game, std::string_view main_list)
      : game_(&game), main_list_(main_list), moves_(game, main_list), first_(game.moves().size()) {}

  MoveText read(std::span<const Token> tokens) {
    const bool two_rows = game_->variant().traits().rows == 2;
    is_lettered_ = two_rows && std::ranges::any_of(tokens, [](const Token& token) {
                     return token.kind == Kind::moves && !starts_with_digit(token);
                   });
    read_.is_numeric = two_rows && !is_lettered_ && std::ranges::any_of(tokens, starts_with_digit);
    for (const Token& token : tokens) {
      if (token.kind == Kind::moves) {
        on_line(token.line, [&] { check_is_moves(token.text, game_->variant()); });
      }
    }
    for (const Token& token : tokens) {
      take(token);
    }
    on_line(last_line_, [&] { moves_.finish(); });
    read_.line.moves.assign(game_->moves().begin() + static_cast<std::ptrdiff_t>(first_),
                            game_->moves().end());
    if (extra_moves_ > 0) {
      read_.plays_on = true;
      read_.warnings.push_back(fmt::format(
          "line {}: {} the end of the game, and {} not read", end_line_,
          support::counted(extra_moves_, "move") + (extra_moves_ == 1 ? " follows" : " follow"),
          extra_moves_ == 1 ? "was" : "were"));
    }
    return std::move(read_);
  }

 private:
  [[nodiscard]] std::size_t played() const { return game_->moves().size() - first_; }

  void take(const Token& token) {
    if (token.kind == Kind::comment) {
      remark(token.text);
    } else if (token.kind == Kind::number) {
      number_ = support::to_number(token.text);
    } else if (token.kind == Kind::moves) {
      last_line_ = token.line;
      on_line(token.line, [&] { take_moves(token); });
    } else if (!read_.is_numeric || !support::to_number(support::trim(token.text))) {
      take_variation(token);
    } else if (extra_moves_ == 0) {
      const std::string total = '(' + token.text + ')';
      std::string_view text = total;
      on_line(token.line, [&] { moves_.read(text); });
    }
  }

  void remark(std::string_view text) {
    if (!support::trim(text).empty()) {
      append_words(read_.line.comments[played()], text);
    }
  }

  /// Among letters, a number with no full stop must be the next move's.
  void take_bare_number(std::string_view word) {
    const auto number = support::to_number(word);
    const bool starts_anywhere = first_ > 0 || game_->start() != game_->variant().start();
    if (!number || (number_ ? *number != *number_ && *number != *number_ + 1
                            : *number != 1 && !starts_anywhere)) {
      throw InputError(support::quote(word) +
                       " is not the next move's number, and the moves here are written in letters");
    }
    number_ = number;
  }

  void take_moves(const Token& token) {
    std::string_view text = token.text;
    if (is_lettered_ && starts_with_digit(token)) {
      take_bare_number(text);
      return;
    }
    const bool is_checked =
        read_.is_numeric ? !detail::is_pit_number(*game_, text) : detail::squares_length(text) > 0;
    if (std::exchange(read_.is_checked, is_checked) != is_checked && read_.is_numeric &&
        played() > 0) {
      throw InputError(
          support::quote(text) +
          " is not written as the moves before it are; a move's number needs a full stop");
    }
    while (!game_->is_over() && moves_.read(text)) {
    }
    while (!moves_.take(text).empty()) {
      end_line_ = extra_moves_++ == 0 ? token.line : end_line_;
    }
  }

  void take_variation(const Token& token) {
    try {
      if (played() == 0 || extra_moves_ > 0) {
        throw InputError("it follows no move");
      }
      read_.line.variations.push_back(read_variation(token));
    } catch (const InputError& error) {
      remark('(' + token.text + ')');
      read_.warnings.push_back(
          fmt::format("line {}: a variation is kept as a comment, since it cannot be played ({})",
                      token.line, error.what()));
    }
  }

  /// Leaves the game as it was.
  Variation read_variation(const Token& token) {
    Scanner scanner(token.text, token.line);
    scanner.expect_rows(game_->variant().traits().rows);
    std::vector<Token> tokens;
    for (Token next = scanner.next(); next.kind != Kind::end; next = scanner.next()) {
      if (!is_move_text(next)) {
        throw InputError(support::quote(next.text) + " is not a move");
      }
      tokens.push_back(std::move(next));
    }
    const Move replaced = game_->moves().back();
    game_->undo();
    const auto restore = [this, replaced, length = game_->moves().size()] {
      while (game_->moves().size() > length) {
        game_->undo();
      }
      game_->play(replaced);
    };
    MoveText inner;
    try {
      inner = LineReader(*game_, main_list_).read(tokens);
    } catch (const InputError&) {
      restore();
      throw;
    }
    restore();
    if (inner.line.moves.empty()) {
      throw InputError("it has no move");
    }
    std::ranges::move(inner.warnings, std::back_inserter(read_.warnings));
    inner.line.after = played() - 1;
    return std::move(inner.line);
  }

  Game* game_;
  std::string_view main_list_;
  detail::MoveReader moves_;
  std::size_t first_;
  MoveText read_;
  bool is_lettered_ = false;
  std::optional<std::int64_t> number_;
  std::size_t last_line_ = 0;
  std::size_t end_line_ = 0;
  std::int64_t extra_moves_ = 0;
};

}  // namespace

bool is_move_text(const Token& token) {
  return token.kind != Kind::tag && token.kind != Kind::result && token.kind != Kind::end;
}

MoveText play_move_text(std::span<const Token> tokens, Game& game) {
  // The style of four-row moves is told by whether any has a letter for its direction.
  const std::string list = game.variant().traits().rows == 4 ? all_moves_in(tokens) : "";
  return LineReader(game, list.substr(std::min(list.find_first_of("LRlr"), list.size()), 1))
      .read(tokens);
}

}  // namespace mancala::ogn
