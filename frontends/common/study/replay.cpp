#include "study/replay.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace mancala::app {

Replay::Replay(std::vector<Record> records)
    : records_(std::move(records)),
      players_{{}, opponents()[usual_opponent].player},
      game_(record().game()) {
  go_to(0);
}

Replay::Replay(const Match& match) : Replay(match.records()) {
  players_ = match.players;
}

std::string Replay::heading() const {
  return fmt::format("{} {} of {}",
                     records_.size() == 1
                         ? "Move"
                         : fmt::format("Game {} of {}, move", index_ + 1, records_.size()),
                     game_.moves().size(), record().moves.size());
}

std::string Replay::tell() const {
  std::string text = tell_move(game_, game_.moves().size(), names());
  if (const auto comment = record().comments.find(game_.moves().size());
      comment != record().comments.end()) {
    text += fmt::format("{}{{ {} }}", text.empty() ? "" : " ", support::printable(comment->second));
  }
  return text;
}

std::optional<Ending> Replay::ending() const {
  const auto declared = declared_in(record());
  if (!game_.undone().empty() || (!game_.is_over() && !declared)) {
    return std::nullopt;
  }
  return tell_ending(game_, names(), declared);
}

bool Replay::step(int direction) {
  if (direction > 0 ? game_.redo() : game_.undo()) {
    return true;
  }
  if (direction > 0 ? index_ + 1 == records_.size() : index_ == 0) {
    return false;
  }
  open(direction > 0 ? index_ + 1 : index_ - 1, direction > 0 ? 0 : SIZE_MAX);
  return true;
}

void Replay::open(std::size_t index, std::size_t moves) {
  index_ = index;
  game_ = record().game();
  go_to(moves);
}

void Replay::go_to(std::size_t moves) {
  while (game_.moves().size() > moves ? game_.undo()
                                      : game_.moves().size() < moves && game_.redo()) {
  }
}

Match Replay::match_from_here(Profile& profile) const {
  Match match = Match::from_record(record(), game_.moves().size(), players_);
  profile.distrust_strangers(match);
  return match;
}

}  // namespace mancala::app
