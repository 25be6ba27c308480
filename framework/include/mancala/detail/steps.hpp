#pragma once

#include <optional>

#include <mancala/detail/observers.hpp>
#include <mancala/rules/rules.hpp>

// The steps of which every move is made. They ask the policies, and they alone change the board.
namespace mancala::detail {

template <class R>
inline constexpr Closure closure_of =
    std::remove_cvref_t<decltype(std::declval<R>().template on<Axis::closed_pits>())>::closure;

template <class R>
Route route_of(const R& rules) {
  return {.sows_store = rules.template on<Axis::store>().is_sown(),
          .first_seed_back = rules.template on<Axis::origin>().takes_first_seed(),
          .skips_origin = rules.template on<Axis::origin>().is_skipped(),
          .skips_closed = closure_of<R> == Closure::skipped};
}

template <class R>
PitSet playable(const R& rules, const Board& board) {
  return rules.template on<Axis::legality>().playable(board, route_of(rules)) &
         board.filled().own();
}

/// The pit that the hand lifts after its `lap`th handful, if the move goes on.
template <class R, class Observer>
std::optional<Place> next_lift(const R& rules, const Board& board, Landing landing, int lap,
                               Observer& observer) {
  if (landing.place.is_store()) {
    return std::nullopt;
  }
  const auto pit = rules.template on<Axis::laps>().next_lift(board, landing);
  if (!pit || !board.filled().contains(*pit)) {
    return std::nullopt;
  }
  if (lap == max_laps) {
    observer.report(Event::Kind::cut_short, board, landing.place);
    return std::nullopt;
  }
  return pit;
}

/// Reports where a hand has come to rest, and returns whether that earns another move.
template <class R, class Observer>
bool land(const R& rules, const Board& board, Landing landing, Observer& observer) {
  observer.report(Event::Kind::land, board, landing.place, board.at(landing.place));
  const bool earned = landing.place.is_store() && rules.template on<Axis::store>().earns_move();
  if (earned) {
    observer.report(Event::Kind::earned_move, board, landing.place);
  }
  return earned;
}

/// Moves the seeds of `pits` to the mover's store.
template <class Observer>
void bank(Board& board, PitSet pits, Event::Kind kind, std::string_view why, Observer& observer) {
  if constexpr (Observer::listens) {
    for (const Place pit : pits& board.filled()) {
      observer.report(kind, board, pit, board.at(pit), why);
    }
  }
  board.add(Place::own_store(), board.take(pits));
}

template <class R, class Observer>
void apply(Board& board, const Capture& capture, Landing landing, Observer& observer) {
  if (capture.taken().empty()) {
    if (!capture.why().empty()) {
      observer.report(Event::Kind::refusal, board, landing.place, 0, capture.why());
    }
    return;
  }
  bank(board, capture.taken(), Event::Kind::capture, capture.why(), observer);
  if constexpr (closure_of<R> == Closure::drained) {
    for (const Place pit : capture.claimed() - board.closed()) {
      board.close(pit);
      observer.report(Event::Kind::claim, board, pit);
    }
  }
}

template <class Observer>
void end_game(Board& board, Verdict verdict, Observer& observer) {
  const bool across = verdict.kind == Verdict::Kind::sweep_across;
  if (across || verdict.kind == Verdict::Kind::sweep) {
    for (int player = 0; player < 2; ++player) {
      const PitSet filled = board.filled();
      bank(board, across ? filled.opponent() : filled.own(), Event::Kind::sweep, {}, observer);
      board = board.turned();
    }
  }
  observer.report(Event::Kind::end, board, {}, 0, verdict.why);
}

/// Applies the ending to a board on which one player is to move. Returns whether the game is over.
template <class R, class Observer>
bool settle_turn(const R& rules, Board& board, Observer& observer) {
  bool can_move = !playable(rules, board).empty();
  Verdict verdict = rules.template on<Axis::ending>().verdict(board, can_move);
  if (verdict.kind == Verdict::Kind::pass) {
    observer.report(Event::Kind::pass, board, {}, 0, verdict.why);
    board = board.turned();
    can_move = !playable(rules, board).empty();
    verdict = Verdict::go_on();
  }
  if (verdict.kind == Verdict::Kind::go_on) {
    if (can_move) {
      return false;
    }
    verdict = Verdict::sweep("the player to move has no legal move");
  }
  end_game(board, verdict, observer);
  return true;
}

/// Applies the ending to any board. Both go on choosing at once only while either could move alone.
template <class R, class Observer>
bool settle(const R& rules, Board& board, Observer& observer) {
  if (board.both_choose()) {
    const auto could_move = [&](Board view) {
      Silent silent;
      const Side mover = view.mover();
      return !settle_turn(rules, view, silent) && view.mover() == mover;
    };
    if (could_move(board) && could_move(board.turned())) {
      return false;
    }
    board.set_both_choose(false);
  }
  return settle_turn(rules, board, observer);
}

/// One player's whole move from a playable pit. Returns whether the game is over.
template <class R, class Sower, class Observer>
bool play_alone(const R& rules, Board& board, Place pit, const Sower& sower, Observer& observer) {
  Landing landing = sower.sow(board, pit, observer);
  for (int lap = 1; const auto next = next_lift(rules, board, landing, lap, observer); ++lap) {
    const bool fed_store = landing.fed_store;
    landing = sower.sow(board, *next, observer);
    landing.fed_store |= fed_store;
  }
  if (!land(rules, board, landing, observer)) {
    if (!landing.place.is_store()) {
      apply<R>(board, rules.capture(board, landing), landing, observer);
    }
    board = board.turned();
  }
  return settle_turn(rules, board, observer);
}

}  // namespace mancala::detail
