#include <algorithm>
#include <utility>

#include <mancala/board/error.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/game/draft.hpp>

#include "notation/move_reader.hpp"
#include "notation/readers.hpp"
#include "text/text.hpp"

namespace mancala {

namespace {

std::size_t answer_of(Pick move, int point) {
  const bool is_first = point < 0 ? move.way() == Way::forward : move.accepts(point);
  return is_first ? 0 : 1;
}

}  // namespace

MoveDraft::MoveDraft(const Game& game, Spot pit)
    : MoveDraft(game.variant(), game.position(), game.choices(pit.owner())) {
  if (const auto reason = game.why_not({pit.owner(), pit.is_store() ? -1 : pit.pit()});
      reason &&
      (pit.is_store() || !game.playable(pit.owner()).contains(pit.seen_by(pit.owner())))) {
    throw InputError(*reason);
  }
  std::erase_if(candidates_, [&](Pick move) { return move.pit() != pit.pit(); });
}

MoveDraft::MoveDraft(const Game& game, std::string_view text, Side side)
    : MoveDraft(game.variant(), game.position(),
                detail::moves_begun_by(game, support::trim(text), side)) {}

MoveDraft::MoveDraft(Variant variant, const Position& position, std::vector<Pick> candidates)
    : variant_(std::move(variant)), position_(position), candidates_(std::move(candidates)) {}

bool MoveDraft::is_move(const Game& game, std::string_view text) {
  text = support::trim(text);
  if (text.empty() || text == "=") {
    return !text.empty();
  }
  const bool lettered = support::is_letter(text.front());
  if (game.variant().traits().rows == 4) {
    return text.size() > (lettered ? 1 : 0) && support::is_digit(text[lettered ? 1 : 0]);
  }
  return detail::two_row_length(text) == text.size();
}

bool MoveDraft::lacks_only_an_extra_pit() const {
  return std::ranges::all_of(candidates_,
                             [this](Pick each) { return each.taking({}) == move().taking({}); });
}

/// When both choose at once, as if the other hand kept still.
Events MoveDraft::preview() const {
  Board board = position_.board().seen_by(move().side());
  board.set_both_choose(false);
  Events events;
  detail::Recorder recorder(events);
  variant_.detail_referee().play(board, move(), &recorder);
  return events;
}

int MoveDraft::open_point() const {
  int point = -1;
  while (std::ranges::all_of(
      candidates_, [&](Pick each) { return answer_of(each, point) == answer_of(move(), point); })) {
    ++point;
  }
  return point;
}

std::optional<MoveDraft::Question> MoveDraft::question() const {
  if (is_settled()) {
    return std::nullopt;
  }
  if (lacks_only_an_extra_pit()) {
    Events events = preview();
    const std::optional<Spot> extra = extra_pit_of(move());
    events.erase(std::ranges::find_if(
                     events.rbegin(), events.rend(),
                     [&](const Event& event) {
                       return event.spot == extra && (event.kind == Event::Kind::gather ||
                                                      event.kind == Event::Kind::capture);
                     }).base() -
                     1,
                 events.end());
    return Question{{}, {candidates_[0], candidates_[1]}, events, candidates_};
  }
  const int point = open_point();
  const auto first_with = [&](std::size_t answer) {
    return *std::ranges::find(candidates_, answer,
                              [&](Pick each) { return answer_of(each, point); });
  };
  Question question{{}, {first_with(0), first_with(1)}};
  int offers = 0;
  for (const Event& event : point < 0 ? Events() : preview()) {
    if ((event.kind == Event::Kind::accept || event.kind == Event::Kind::decline) &&
        offers++ == point) {
      question.offer = event.why;
      break;
    }
    question.so_far.push_back(event);
  }
  return question;
}

void MoveDraft::answer(std::size_t index) {
  if (lacks_only_an_extra_pit()) {
    candidates_ = {candidates_[std::min(index, candidates_.size() - 1)]};
  } else {
    const int point = open_point();
    std::erase_if(candidates_,
                  [&](Pick each) { return (answer_of(each, point) == 0) != (index == 0); });
  }
}

namespace {

void claim(Board& board, const Event& event) {
  if (board.form().claims == Form::Claims::none) {
    board.close(event.spot.seen_by(board.mover()));
    return;
  }
  Board view = board.seen_by(event.side);
  view.set_claims(view.claims() | event.spot.seen_by(event.side));
  board = view.seen_by(board.mover());
}

Board with_closed_pits_exchanged(const Board& board) {
  Board exchanged = board.emptied().seen_by(board.mover());
  for (const Place store : {Place::own_store(), Place::opponent_store()}) {
    exchanged.add(store, board.at(store));
  }
  for (const Place pit : board.filled()) {
    exchanged.add(pit, board.at(pit));
  }
  for (const Place pit : board.closed().turned() - board.filled()) {
    exchanged.close(pit);
  }
  return exchanged;
}

}  // namespace

Position replayed(const Position& before, const Events& events) {
  Board board = before.board();
  for (const Event& event : events) {
    const Place place = event.spot.seen_by(board.mover());
    const Event::Kind kind = event.kind;
    if (kind == Event::Kind::lift || kind == Event::Kind::gather || kind == Event::Kind::drop) {
      board.add(place, kind == Event::Kind::drop ? event.seeds : -event.seeds);
    } else if (kind == Event::Kind::drain || kind == Event::Kind::capture ||
               kind == Event::Kind::sweep) {
      board.add(place, -event.seeds);
      board.add(Spot::store(event.side).seen_by(board.mover()), event.seeds);
    } else if (kind == Event::Kind::claim) {
      claim(board, event);
    }
    if (board.has_marks()) {
      board.unmark(PitSet(place) - board.filled());
    }
  }
  const bool swaps = std::ranges::count(events, Event::Kind::swap, &Event::kind) > 0;
  return Position(swaps && !board.closed().empty() ? with_closed_pits_exchanged(board) : board);
}

}  // namespace mancala
