#include <stdexcept>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/game.hpp>

#include "game/move_reader.hpp"
#include "text/text.hpp"

namespace mancala {

Game::Game(Variant variant, const Position& start)
    : variant_(std::move(variant)), referee_(&variant_.detail_referee()), start_(start) {
  variant_.check(start);
  Board board = start.board();
  over_ = referee_->settle(board, nullptr);
  history_.push(board);
}

Position Game::position_after(std::size_t count) const {
  if (count > played()) {
    throw std::out_of_range("the game has not that many moves");
  }
  return Position(history_[count]);
}

std::optional<Winner> Game::winner() const {
  if (!over_) {
    return std::nullopt;
  }
  return leader(position().store(Side::south), position().store(Side::north));
}

PitSet Game::playable(Side side) const {
  const Board& board = history_.back();
  if (over_ || (board.mover() != side && !board.both_choose())) {
    return {};
  }
  return referee_->playable(board.seen_by(side));
}

std::vector<Move> Game::legal_moves() const {
  std::vector<Move> legal;
  const Side mover = history_.back().mover();
  for (const Place pit : playable(mover)) {
    if (position().turn() != Turn::both) {
      legal.emplace_back(mover, pit.pit());
    }
    for (const Place north_pit : playable(other(mover))) {
      legal.push_back(Move::together(pit.pit(), north_pit.pit()));
    }
  }
  return legal;
}

std::optional<std::string> Game::why_illegal(Spot pit) const {
  const Side side = pit.owner();
  if (pit.pit() >= position().pits()) {
    return "there is no such pit";
  }
  if (playable(side).contains(pit.seen_by(side))) {
    return std::nullopt;
  }
  if (over_) {
    return "the game is over";
  }
  const char letter = letter_of(pit);
  if (position().is_closed(pit)) {
    return fmt::format("pit {} is out of play", letter);
  }
  if (!includes(position().turn(), side)) {
    return fmt::format("{} is to move, and {} is not {}'s pit", name_of(other(side)), letter,
                       name_of(other(side)));
  }
  if (position().at(pit) == 0) {
    return fmt::format("pit {} is empty", letter);
  }
  return fmt::format("pit {} may not be played: {}", letter, referee_->why_unplayable());
}

void Game::check(Move move) const {
  for (const Side side : sides) {
    if (includes(move.turn(), side)) {
      if (const auto reason = why_illegal({side, move.pit(side)})) {
        throw InputError(*reason);
      }
    }
  }
  if (move.turn() != position().turn()) {
    throw InputError("both players choose at once here");
  }
}

bool Game::advance(Board& board, Move move, Events* events) const {
  if (referee_->play(board, move, events)) {
    return true;
  }
  const bool repeats = variant_.traits().can_repeat && history_.contains(board);
  if (repeats) {
    referee_->end_by_repetition(board, events);
  }
  return repeats;
}

void Game::push(Move move) {
  Board board = history_.back();
  over_ = advance(board, move, nullptr);
  assert(board.total_seeds() == start_.board().total_seeds());
  history_.push(board);
}

void Game::play(Move move) {
  check(move);
  moves_.resize(played(), move);
  moves_.push_back(move);
  push(move);
}

void Game::play(std::string_view moves) {
  Game changed = *this;
  detail::MoveReader reader(changed);
  for (const char letter : moves) {
    if (!support::is_space(letter) && letter != ',') {
      reader.read(letter);
    }
  }
  reader.finish();
  *this = std::move(changed);
}

bool Game::undo() {
  if (played() == 0) {
    return false;
  }
  history_.pop();
  over_ = false;
  return true;
}

bool Game::redo() {
  if (undone().empty()) {
    return false;
  }
  push(undone().front());
  return true;
}

Events Game::events_of(std::size_t count) const {
  Events events;
  Board board = count == 0 ? start_.board() : position_after(count - 1).board();
  if (count == 0) {
    referee_->settle(board, &events);
  } else if (count > played()) {
    throw std::out_of_range("the game has not that many moves");
  } else if (!referee_->play(board, moves_[count - 1], &events) && over_ && count == played()) {
    referee_->end_by_repetition(board, &events);
  }
  return events;
}

Events Game::preview(Move move) const {
  check(move);
  Events events;
  Board board = history_.back();
  advance(board, move, &events);
  return events;
}

Events Game::preview_alone(Move move) const {
  if (position().turn() != Turn::both || move.turn() == Turn::both) {
    return preview(move);
  }
  Board board = history_.back().seen_by(move.turn() == Turn::south ? Side::south : Side::north);
  board.set_both_choose(false);
  return Game(variant_, Position(board)).preview(move);
}

}  // namespace mancala
