#pragma once

#include <optional>
#include <tuple>

#include <mancala/detail/cycle.hpp>
#include <mancala/detail/end.hpp>
#include <mancala/detail/observers.hpp>
#include <mancala/rules/rules.hpp>

// The steps of which every move is made. They ask the policies, and change the board.
namespace mancala::detail {

template <class R, Axis axis>
using PolicyOn = std::remove_cvref_t<decltype(std::declval<R>().template on<axis>())>;

template <class R>
inline constexpr Closure closure_of = PolicyOn<R, Axis::closed_pits>::closure;

template <class R>
inline constexpr int rows_of = FourRowPolicy<PolicyOn<R, Axis::store>> ? 4 : 2;

template <class R>
Route route_of(const R& rules) {
  return {.sows_store = rows_of<R> == 2 && rules.template on<Axis::store>().is_sown(),
          .first_seed_back = rules.template on<Axis::origin>().takes_first_seed(),
          .skips_origin = rules.template on<Axis::origin>().is_skipped(),
          .skips_closed = closure_of<R> == Closure::skipped};
}

template <class R>
PitSet playable(const R& rules, const Board& board) {
  const auto& legality = rules.template on<Axis::legality>();
  const PitSet filled = board.filled().own();
  return in_force(legality) ? legality.playable(board, route_of(rules)) & filled : filled;
}

template <class R>
std::optional<Place> relay_from(const R& rules, const Board& board, Landing landing) {
  const auto& laps = rules.template on<Axis::laps>();
  return in_force(laps) ? laps.next_lift(board, landing) : std::nullopt;
}

/// The pit that the hand lifts after its `lap`th handful, if the move goes on.
template <class R, class Observer>
std::optional<Place> next_lift(const R& rules, const Board& board, Landing landing, int lap,
                               Observer& observer) {
  if (landing.place.is_store()) {
    return std::nullopt;
  }
  const auto pit = relay_from(rules, board, landing);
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
  observer.audit(board, capture, landing.place, closure_of<R>);
  if (!capture.moves_seeds()) {
    if (!capture.why().empty()) {
      observer.report(Event::Kind::refusal, board, landing.place, 0, capture.why());
    }
    return;
  }
  bank(board, capture.taken(), Event::Kind::capture, capture.why(), observer);
  if (!capture.given().empty()) {
    board = board.turned();
    bank(board, capture.given().turned(), Event::Kind::capture, capture.why(), observer);
    board = board.turned();
  }
  if constexpr (closure_of<R> == Closure::drained) {
    for (const Place pit : capture.claimed() - board.closed()) {
      board.close(pit);
      observer.report(Event::Kind::claim, board, pit);
    }
  }
}

/// The pits that a verdict gives to the player whose view it was, or to the other.
inline PitSet swept(Verdict::Kind kind, PitSet filled, bool is_mover) {
  using Kind = Verdict::Kind;
  if (kind == Kind::sweep || kind == Kind::sweep_across) {
    return kind == Kind::sweep ? filled.own() : filled.opponent();
  }
  return kind == (is_mover ? Kind::sweep_to_mover : Kind::sweep_to_opponent) ? filled : PitSet();
}

template <class Observer>
End end_game(Board& board, const Ruling& ruling, Observer& observer) {
  for (const bool is_mover : {true, false}) {
    bank(board, swept(ruling.verdict.kind, board.filled(), is_mover), Event::Kind::sweep, {},
         observer);
    board = board.turned();
  }
  if (board.has_marks()) {
    board.set_turn_mark(0);
    board.unmark(board.all_pits() - board.filled());
  }
  observer.report(Event::Kind::end, board, {}, 0, ruling.verdict.why);
  constexpr std::array ends{End::by_stores, End::win, End::loss, End::draw};
  return ends[static_cast<std::size_t>(ruling.result)];
}

/// Applies the ending to a board on which one player is to move.
template <class R, class Observer>
End settle_turn(const R& rules, Board& board, const auto& can_move, Observer& observer) {
  const auto& ending = rules.template on<Axis::ending>();
  bool able = can_move(board);
  Ruling ruling = ending.verdict(board, able);
  if (ruling.verdict.kind == Verdict::Kind::pass) {
    observer.report(Event::Kind::pass, board, {}, 0, ruling.verdict.why);
    board = board.turned();
    board.set_turn_mark(0);
    able = can_move(board);
    ruling = ending.verdict(board, able);
  }
  if (ruling.verdict.kind == Verdict::Kind::go_on && able) {
    return End::none;
  }
  return end_game(
      board, ruling.ends_game() ? ruling : Verdict::sweep("the player to move has no legal move"),
      observer);
}

/// The same where a move is just a pit.
template <class R, class Observer>
End settle_turn(const R& rules, Board& board, Observer& observer) {
  return settle_turn(
      rules, board, [&](const Board& view) { return !playable(rules, view).empty(); }, observer);
}

/// Applies the ending to any board. Both go on choosing at once only while either could move alone.
template <class R, class Observer>
End settle(const R& rules, Board& board, Observer& observer) {
  if (board.both_choose()) {
    const auto could_move = [&](Board view) {
      Silent silent;
      const Side mover = view.mover();
      return !is_over(settle_turn(rules, view, silent)) && view.mover() == mover;
    };
    if (could_move(board) && could_move(board.turned())) {
      return End::none;
    }
    board.set_both_choose(false);
  }
  return settle_turn(rules, board, observer);
}

/// One player's whole move from a playable pit, where no hook is in force.
template <class R, class Sower, class Observer>
End play_alone(const R& rules, Board& board, Place pit, const Sower& sower, Observer& observer) {
  Landing landing = sower.sow(board, pit, observer);
  CycleFinder<std::tuple<Board, Place, bool>> cycle;
  for (int lap = 1; const auto next = next_lift(rules, board, landing, lap, observer); ++lap) {
    const bool fed_store = landing.fed_store;
    landing = sower.sow(board, *next, observer);
    landing.fed_store |= fed_store;
    if (lap >= decltype(cycle)::first_lap) [[unlikely]] {
      lap += cycle.skippable({board, landing.place, landing.fed_store}, lap + 1);
    }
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
