#include "notation/move_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/message.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/summary.hpp>

#include "notation/readers.hpp"
#include "text/text.hpp"

namespace mancala {

namespace {

constexpr std::string_view needs_both =
    phrase("both players choose at once here, so write two letters, South's first, as in Aa");
constexpr std::string_view separators = " \t\n\v\f\r,";

/// A word that names no side is that of `usual`.
Pick read_two_row_move(const Game& game, std::string_view word, std::optional<Side> side,
                       Side usual) {
  if (detail::digits_length(word) > 0 && detail::digits_length(word) == word.size()) {
    return detail::read_digits(game, word, side.value_or(usual));
  }
  if (detail::squares_length(word) == 0 || word.size() != 4) {
    return detail::read_lettered(game, word, side);
  }
  const Pick move = detail::read_squares(game, word);
  if (side && move.side() != side) {
    throw InputError(tr("{text} is not one of {who}'s pits",
                        {{"text", word.substr(0, 2)}, {"who", name_of(*side)}}));
  }
  return move;
}

Pick legal(const Game& game, Pick move) {
  if (const auto reason = game.why_not(move)) {
    throw InputError(*reason);
  }
  return move;
}

[[noreturn]] void fail_on_doubt(std::vector<std::string> readings) {
  readings.erase(std::ranges::unique(readings).begin(), readings.end());
  throw InputError(tr("it could be {moves}", {{"moves", support::any_listed(readings)}}));
}

Pick read_legal_choice(const Game& game, std::string_view word, std::optional<Side> side,
                       Side usual, detail::FourRowStyle style) {
  if (game.variant().traits().rows == 2 || word == "=") {
    return legal(game, read_two_row_move(game, word, side, usual));
  }
  const std::vector<Pick> meant = detail::read_four_row_move(game, word, style, false);
  if (meant.size() > 1) {
    fail_on_doubt(support::names_of(meant, [](Pick move) { return to_string(move); }));
  }
  return legal(game, meant.front());
}

}  // namespace

Pick Game::read_choice(std::string_view text, Side side) const {
  return read_legal_choice(*this, support::trim(text), side, side, detail::FourRowStyle(text));
}

namespace detail {

std::size_t two_row_length(std::string_view text) {
  return std::max({squares_length(text), digits_length(text), lettered_length(text)});
}

std::vector<Pick> moves_begun_by(const Game& game, std::string_view word, Side side) {
  const Board board = game.position().board();
  if (board.rows() == 4 && word != "=") {
    const std::vector<Pick> meant = read_four_row_move(game, word, FourRowStyle(word), true);
    if (legal(game, meant.front()).pit() != meant.back().pit()) {
      fail_on_doubt(
          support::names_of(meant, [&](Pick move) { return name_of({side, move.pit()}, board); }));
    }
    return meant;
  }
  // As on a keyboard, 0 comes after 9.
  const Pick move = read_two_row_move(game, word == "0" ? "10" : word, side, side);
  const std::string text =
      to_string(move) + std::string(word.size() - 1 - word.find_last_not_of('~'), '~');
  std::vector<Pick> meant = game.choices(side);
  std::erase_if(meant, [&](Pick each) {
    return each != move && (each.way() != move.way() || !to_string(each).starts_with(text));
  });
  return meant.empty() ? std::vector{legal(game, move)} : meant;
}

MoveReader::MoveReader(Game& game, FourRowStyle style) : game_(&game), style_(style) {}

std::string_view MoveReader::take(std::string_view& text) const {
  for (;;) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos || text[digits] != '.') {
      break;
    }
    text.remove_prefix(
        std::min(text.find_first_not_of('.', digits), text.size()));  // A move's number.
  }
  std::size_t length = game_->variant().traits().rows == 4 ? 0 : two_row_length(text);
  if (length == 0) {
    length = text.starts_with('(') ? std::min(text.find(')'), text.size()) + 1
                                   : text.find_first_of(separators);
  }
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(word.size());
  return word;
}

void MoveReader::check_total(std::string_view word) const {
  const auto total = support::to_number(support::trim(word.substr(1, word.size() - 2)));
  if (!total || !word.ends_with(')') || game_->moves().empty()) {
    throw InputError(
        tr("{text} is neither a move nor the total after one", {{"text", support::quote(word)}}));
  }
  const Side side = game_->moves().back().side();
  const int store = game_->position().store(side);
  if (*total != store &&
      *total != store - summarise(game_->events_of(game_->moves().size()), side).swept) {
    throw InputError(tr("the total {text} after move {number} is wrong: {side} then has {store}",
                        {{"text", support::quote(word)},
                         {"number", moves_read_},
                         {"side", name_of(side)},
                         {"store", store}}));
  }
}

bool MoveReader::read(std::string_view& text) {
  const std::string_view word = take(text);
  if (word.empty()) {
    return false;
  }
  if (word.starts_with('(')) {
    check_total(word);
    return true;
  }
  try {
    const bool together = !game_->is_over() && game_->position().turn() == Turn::both;
    const Side chooser = pending_.held() ? Side::north : game_->position().board().mover();
    const Pick move = read_legal_choice(*game_, word, std::nullopt, chooser, style_);
    if (together && move.side() != chooser) {
      throw InputError(tr(needs_both));
    }
    PendingMove pending = pending_;
    const auto whole = pending.add(move, game_->position().turn());
    if (whole) {
      game_->play(*whole);
      ++moves_read_;
    }
    pending_ = pending;
  } catch (const InputError& error) {
    throw InputError(tr(
        "move {number} ({text}) is illegal: {why}",
        {{"number", moves_read_ + 1},
         {"text",
          support::quote((pending_.held() ? to_string(*pending_.held()) : "") + std::string(word))},
         {"why", error.what()}}));
  }

  return true;
}

void MoveReader::finish() const {
  if (pending_.held()) {
    throw InputError(
        tr("move {number} ('{held}') is incomplete: {why}", {{"number", moves_read_ + 1},
                                                             {"held", to_string(*pending_.held())},
                                                             {"why", tr(needs_both)}}));
  }
}

}  // namespace detail

}  // namespace mancala
