#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/game.hpp>

#include "notation/move_reader.hpp"

namespace mancala {

Game::Game(Variant variant, const Position& start)
    : variant_(std::move(variant)), referee_(&variant_.detail_referee()), start_(start) {
  variant_.check(start);
  Board board = start.board();
  end_ = referee_->settle(board, nullptr);
  history_.push(board);
  list_moves();
}

void Game::list_moves() {
  listed_.clear();
  if (!is_over() && !referee_->is_plain(history_.back())) {
    static thread_local detail::Children children;
    referee_->expand(history_.back(), children);
    for (const auto& child : children) {
      listed_.push_back(child.move);
    }
  }
}

Position Game::position_after(std::size_t count) const {
  if (count > played()) {
    throw std::out_of_range("the game has not that many moves");
  }
  return Position(history_[count]);
}

std::optional<Winner> Game::winner() const {
  if (!is_over()) {
    return std::nullopt;
  }
  const int result = detail::result_for_mover(end_, history_.back());
  return leader(history_.back().mover() == Side::south ? result : -result, 0);
}

bool Game::is_to_move(Side side) const {
  return !is_over() && (history_.back().mover() == side || history_.back().both_choose());
}

PitSet Game::playable(Side side) const {
  if (!is_to_move(side)) {
    return {};
  }
  if (listed_.empty()) {
    return referee_->playable(history_.back().seen_by(side));
  }
  PitSet pits;
  for (const Move move : listed_) {
    pits |= move.is_swap() ? PitSet() : Place::own(move.pit(side));
  }
  return pits;
}

std::vector<Move> Game::choices(Side side) const {
  if (!listed_.empty() && is_to_move(side)) {
    return listed_;
  }
  std::vector<Move> moves;
  moves.reserve(max_pits);
  for (const Place pit : playable(side)) {
    moves.emplace_back(side, pit.pit());
  }
  return moves;
}

std::vector<Move> Game::legal_moves() const {
  if (!history_.back().both_choose()) {
    return choices(history_.back().mover());
  }
  std::vector<Move> legal;
  for (const Place south : playable(Side::south)) {
    for (const Place north : playable(Side::north)) {
      legal.push_back(Move::together(south.pit(), north.pit()));
    }
  }
  return legal;
}

std::optional<std::string> Game::why_illegal(Spot pit) const {
  const Side side = pit.owner();
  if (pit.is_store() || pit.pit() >= history_.back().pits()) {
    return "there is no such pit";
  }
  if (playable(side).contains(pit.seen_by(side))) {
    return std::nullopt;
  }
  if (is_over()) {
    return "the game is over";
  }
  const Board board = history_.back().seen_by(side);
  const std::string name = name_of(pit, board);
  if (position().is_closed(pit)) {
    return fmt::format("pit {} is out of play", name);
  }
  if (!is_to_move(side)) {
    return fmt::format("{0} is to move, and {1} is not {0}'s pit", name_of(other(side)), name);
  }
  if (position().at(pit) == 0) {
    return fmt::format("pit {} is empty", name);
  }
  return fmt::format("pit {} may not be played: {}", name,
                     referee_->why_not(board, {side, pit.pit()}));
}

std::optional<std::string> Game::why_not(Move choice) const {
  const Side side = choice.side();
  if (std::ranges::find(listed_, choice) != listed_.end()) {
    return std::nullopt;
  }
  if (choice.is_swap()) {
    return is_over() ? "the game is over" : "there is no swap on offer";
  }
  if (auto reason = why_illegal({side, choice.pit(side)})) {
    return reason;
  }
  if (choice.way() == Way::backward && variant_.traits().ways != Ways::either) {
    return "this game gives no choice of direction";
  }
  if (listed_.empty()) {
    return choice.answers() > 0 ? std::optional("the move is offered no such choice")
                                : std::nullopt;
  }
  return "it may not be played so: " + referee_->why_not(history_.back(), choice);
}

Move Game::checked(Move move) const {
  const bool is_bare = !move.detail_names_way() && move.answers() == 0;
  const auto fits = [&](Move legal) {
    return legal == move || (is_bare && legal.turn() == move.turn() &&
                             legal.pit(move.side()) == move.pit(move.side()));
  };

  if (const auto found = std::ranges::find_if(listed_, fits); found != listed_.end()) {
    const auto exact = std::ranges::find(found, listed_.end(), move);
    return exact != listed_.end() ? *exact : *found;
  }
  for (const Side side : sides) {
    if (const auto reason =
            includes(move.turn(), side) ? why_not(move.part_of(side)) : std::nullopt) {
      throw InputError(*reason);
    }
  }
  if ((move.turn() == Turn::both) != history_.back().both_choose()) {
    throw InputError("both players choose at once here");
  }
  return move;
}

detail::End Game::advance(Board& board, Move move, detail::Recorder* recorder) const {
  const detail::End end = referee_->play(board, move, recorder);
  const bool repeats =
      !detail::is_over(end) && variant_.traits().can_repeat && history_.contains(board) && !referee_->may_repeat(board);
  return repeats ? referee_->end_by_repetition(board, recorder) : end;
}

void Game::push(Move move) {
  Board board = history_.back();
  end_ = advance(board, move, nullptr);
  assert(board.total_seeds() == start_.board().total_seeds());
  history_.push(board);
  list_moves();
}

void Game::play(Move move) {
  move = checked(move);
  moves_.resize(played(), move);
  moves_.push_back(move);
  push(move);
}

void Game::play(std::string_view moves) {
  Game changed = *this;
  detail::MoveReader reader(changed, detail::FourRowStyle(moves));
  while (reader.read(moves)) {
  }
  reader.finish();
  *this = std::move(changed);
}

bool Game::undo() {
  if (played() == 0) {
    return false;
  }
  history_.pop();
  end_ = detail::End::none;
  list_moves();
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
  if (count > played()) {
    throw std::out_of_range("the game has not that many moves");
  }
  Events events;
  detail::Recorder recorder(events);
  Board board = count == 0 ? start_.board() : position_after(count - 1).board();
  if (count == 0) {
    referee_->settle(board, &recorder);
  } else if (!detail::is_over(referee_->play(board, moves_[count - 1], &recorder)) && is_over() &&
             count == played()) {
    referee_->end_by_repetition(board, &recorder);
  }
  return events;
}

Events Game::preview(Move move) const {
  Events events;
  detail::Recorder recorder(events);
  Board board = history_.back();
  advance(board, checked(move), &recorder);
  return events;
}

Events Game::preview_alone(Move move) const {
  if (position().turn() != Turn::both || move.turn() == Turn::both) {
    return preview(move);
  }
  Board board = history_.back().seen_by(move.side());
  board.set_both_choose(false);
  return Game(variant_, Position(board)).preview(move);
}

}  // namespace mancala
