#include "game/move_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>

#include "text/text.hpp"

namespace mancala {

namespace {

constexpr std::string_view needs_both =
    "both players choose at once here, so write two letters, South's first, as in Aa";
constexpr std::string_view separators = " \t\n\v\f\r,";

bool has_letters_for_ways(std::string_view list) {
  return list.find_first_of("LRlr") != std::string_view::npos;
}

/// `C`, `C-`, `C^` or `=`. The letter's case names the side, unless `side` does.
Move read_lettered_move(const Game& game, std::string_view word, std::optional<Side> side) {
  const int pits = game.position().pits();
  if (word == "=") {
    return Move::swap(side.value_or(game.position().board().mover()));
  }
  const auto pit = word.empty() ? std::nullopt : pit_of(word.front());
  const bool backward = word.size() > 1 && word[1] == '-';
  const std::string_view answers =
      word.substr(std::min<std::size_t>(word.size(), backward ? 2 : 1));
  if (!pit || pit->pit() >= pits) {
    throw InputError(fmt::format("there is no such pit; South has A to {} and North a to {}",
                                 letter_of({Side::south, pits - 1}),
                                 letter_of({Side::north, pits - 1})));
  }
  if (answers.find_first_not_of("^~") != std::string_view::npos ||
      answers.size() > Move::max_offers) {
    throw InputError("a move is a pit's letter, with a hyphen after it to sow the other way");
  }
  Move move =
      Move(side.value_or(pit->owner()), pit->pit()).going(backward ? Way::backward : Way::forward);
  for (std::size_t offer = 0; offer < answers.size(); ++offer) {
    move = answers[offer] == '^' ? move.accepting(static_cast<int>(offer)) : move;
  }
  return move;
}

Move legal(const Game& game, Move move) {
  if (const auto reason = game.why_not(move)) {
    throw InputError(*reason);
  }
  return move;
}

[[noreturn]] void fail_on_doubt(std::vector<std::string> readings) {
  readings.erase(std::ranges::unique(readings).begin(), readings.end());
  throw InputError("it could be " + support::listed(readings, "or"));
}

Move read_legal_choice(const Game& game, std::string_view word, std::optional<Side> side,
                       bool letters_for_ways) {
  if (game.variant().traits().rows == 2 || word == "=") {
    return legal(game, read_lettered_move(game, word, side));
  }
  const std::vector<Move> meant = detail::read_four_row_move(game, word, letters_for_ways, false);
  if (meant.size() > 1) {
    fail_on_doubt(support::names_of(meant, [](Move move) { return to_string(move); }));
  }
  return legal(game, meant.front());
}

}  // namespace

Move Game::read_choice(std::string_view text, Side side) const {
  return read_legal_choice(*this, support::trim(text), side, has_letters_for_ways(text));
}

namespace detail {

std::vector<Move> moves_begun_by(const Game& game, std::string_view word, Side side) {
  const Board board = game.position().board();
  if (board.rows() == 4 && word != "=") {
    const std::vector<Move> meant =
        read_four_row_move(game, word, has_letters_for_ways(word), true);
    if (legal(game, meant.front()).pit(side) != meant.back().pit(side)) {
      fail_on_doubt(support::names_of(
          meant, [&](Move move) { return name_of({side, move.pit(side)}, board); }));
    }
    return meant;
  }
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::string_view pit = word.substr(0, std::max<std::size_t>(digits, 1));
  // As on a keyboard, 0 comes after 9.
  const std::int64_t number = digits > 0
                                  ? support::to_number(pit == "0" ? "10" : pit).value_or(0) - 1
                                  : support::folded(pit)[0] - 'a';
  if (word != "=" && (number < 0 || number >= board.pits())) {
    throw InputError(fmt::format("there is no pit {}; choose {}-{} or 1-{}", support::quote(pit),
                                 letter_of({side, 0}), letter_of({side, board.pits() - 1}),
                                 board.pits()));
  }
  const std::string text = word == "=" ? "="
                                       : letter_of({side, static_cast<int>(number)}) +
                                             std::string(word.substr(pit.size()));
  const Move move = read_lettered_move(game, text, side);
  std::vector<Move> meant = game.choices(side);
  std::erase_if(meant, [&](Move each) {
    return each != move && (each.way() != move.way() || !to_string(each).starts_with(text));
  });
  return meant.empty() ? std::vector{legal(game, move)} : meant;
}

MoveReader::MoveReader(Game& game, std::string_view whole_list)
    : game_(&game), has_letters_for_ways_(has_letters_for_ways(whole_list)) {}

std::string_view MoveReader::take(std::string_view& text) const {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word =
      text.substr(0, game_->variant().traits().rows == 4 ? text.find_first_of(separators)
                                                         : text.find_first_not_of("-^~", 1));
  text.remove_prefix(word.size());
  return word;
}

bool MoveReader::read(std::string_view& text) {
  const std::string_view word = take(text);
  if (word.empty()) {
    return false;
  }
  try {
    const bool together = !game_->is_over() && game_->position().turn() == Turn::both;
    const auto pit = pit_of(word.front());
    if (together && pit && pit->owner() != (south_choice_ ? Side::north : Side::south)) {
      throw InputError(std::string(needs_both));
    }
    const Move move = read_legal_choice(*game_, word, std::nullopt, has_letters_for_ways_);
    if (together && !south_choice_) {
      south_choice_ = move;
      return true;
    }
    game_->play(south_choice_
                    ? Move::together(south_choice_->pit(Side::south), move.pit(Side::north))
                    : move);
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "move {} ({}) is illegal: {}", moves_read_ + 1,
        support::quote((south_choice_ ? to_string(*south_choice_) : "") + std::string(word)),
        error.what()));
  }
  south_choice_.reset();
  ++moves_read_;
  return true;
}

void MoveReader::finish() const {
  if (south_choice_) {
    throw InputError(fmt::format("move {} ('{}') is incomplete: {}", moves_read_ + 1,
                                 to_string(*south_choice_), needs_both));
  }
}

}  // namespace detail

}  // namespace mancala
