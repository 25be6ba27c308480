#pragma once

#include <string>
#include <vector>

#include <mancala/detail/hooked_move.hpp>
#include <mancala/detail/referee.hpp>

namespace mancala::detail {

/// Exchanges the rows and the stores, and passes the turn.
void swap_sides(Board& board, Recorder* recorder);

/// What a referee does where a move is more than a pit: it finds the legal moves by trying them.
template <class R>
class HookedRules {
 public:
  HookedRules(const R& rules, const Board& empty) : rules_(&rules), empty_(empty) {
    bool walks = route_of(rules).first_seed_back;
    rules.each([&]<class P>(const P& /*policy*/) {
      walks = walks || SeedHook<P>;
      judges_ = judges_ || JudgeHook<P>;
    });
    for (const Way way : {Way::forward, Way::backward}) {
      tables_[static_cast<std::size_t>(way)] =
          walks ? nullptr : &SowingTable::shared(route_of(rules), empty, way);
    }
  }

  template <class Observer>
  End settle(Board& board, Observer& observer) const {
    return settle_turn(
        *rules_, board, [this](const Board& view) { return can_move(view); }, observer);
  }

  template <class Observer>
  End play(Board& board, Move move, Observer& observer) const {
    if (move.is_swap()) {
      if constexpr (Observer::listens) {
        swap_sides(board, &observer);
      } else {
        swap_sides(board, nullptr);
      }
      return settle(board, observer);
    }
    return conclude(HookedMove(*rules_, tables_, board, move, observer).play(), board, observer);
  }

  void expand(const Board& board, Children& children) const {
    static thread_local std::vector<Tried> legal;
    legal.clear();
    bool last_resorts = true;
    children.count = children.extra_work = 0;
    try_each(board, [&](const Tried& tried) {
      children.extra_work += static_cast<std::size_t>(tried.handfuls_sown / handfuls_like_a_node);
      const Judgement judged = judge(board, tried.result);
      if (judged.forbidden.empty() && (last_resorts || judged.last_resort.empty())) {
        if (judged.last_resort.empty() && std::exchange(last_resorts, false)) {
          legal.clear();
        }
        legal.push_back(tried);
      }
      return false;
    });
    Silent silent;
    Board child = board;
    if (may_swap(board)) {
      const End end = play(child, Move::swap(board.mover()), silent);
      children.add(child, Move::swap(board.mover()), end);
    }
    for (const Tried& tried : legal) {
      const End end = conclude(tried, child, silent);
      children.add(child, tried.result.move, end);
    }
  }

  /// Why a move from a filled pit is not among the legal ones.
  [[nodiscard]] std::string why_not(const Board& board, Move move) const {
    if (!starts(board).contains(Place::own(move.pit(board.mover())))) {
      return std::string(rules_->template on<Axis::legality>().why_not());
    }
    const Tried tried = attempt(board, move);
    if (tried.offers < move.answers()) {
      return "the move is offered no such choice";
    }
    const Judgement judged = judge(board, tried.result);
    const auto is_better = [&](const Tried& other) {
      const Judgement rival = judge(board, other.result);
      return rival.forbidden.empty() && rival.last_resort.empty();
    };
    return std::string(!judged.last_resort.empty() && try_each(board, is_better)
                           ? judged.last_resort
                           : judged.forbidden);
  }

 private:
  using Turns = PolicyOn<R, Axis::turn>;
  static constexpr int handfuls_like_a_node = 100;

  [[nodiscard]] bool may_swap(const Board& board) const {
    return FirstTurnPolicy<Turns> && board.turn_mark() == swap_mark;
  }

  [[nodiscard]] PitSet starts(const Board& board) const {
    return plays_from_store(*rules_, board) ? board.filled().own() : playable(*rules_, board);
  }

  [[nodiscard, gnu::flatten, gnu::noinline]] Tried attempt(const Board& board, Move move) const {
    Silent silent;
    return HookedMove(*rules_, tables_, board, move, silent).play();
  }

  /// Tries the move, and then each that also accepts a later offer, until `found` returns true.
  [[nodiscard]] bool try_answers(const Board& board, Move move, const auto& found) const {
    const Tried tried = attempt(board, move);
    bool done = found(tried);
    for (int offer = move.answers(); !done && offer < tried.offers; ++offer) {
      done = try_answers(board, move.accepting(offer), found);
    }
    return done;
  }

  /// The same for every move, in the order of their names.
  bool try_each(const Board& board, const auto& found) const {  // NOLINT(modernize-use-nodiscard)
    const bool either = rules_->template on<Axis::direction>().ways() == Ways::either;
    // NOLINTNEXTLINE(readability-use-anyofallof): a PitSet is no standard range.
    for (const Place pit : starts(board)) {
      const Move move = Move(board.mover(), pit.pit())
                            .detail_on_four_rows_of(rows_of<R> == 4 ? board.columns() : 0);
      const Way first = pit.pit() < board.columns() ? Way::forward : Way::backward;
      if (either ? try_answers(board, move.going(first), found) ||
                       try_answers(board, move.going(opposite(first)), found)
                 : try_answers(board, move, found)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] Judgement judge(const Board& before, const MoveResult& result) const {
    Judgement all;
    rules_->each([&]<class P>(const P& policy) {
      if constexpr (JudgeHook<P>) {
        const Judgement one = policy.judge(before, result);
        all = {all.forbidden.empty() ? one.forbidden : all.forbidden,
               all.last_resort.empty() ? one.last_resort : all.last_resort};
      }
    });
    return all;
  }

  [[nodiscard]] bool can_move(const Board& board) const {
    if (!judges_ || may_swap(board)) {
      return may_swap(board) || !starts(board).empty();
    }
    return try_each(
        board, [&](const Tried& tried) { return judge(board, tried.result).forbidden.empty(); });
  }

  template <class Observer>
  void place_marks(Board& board, const HandState& hand, bool over, Observer& observer) const {
    rules_->each([&]<class P>(const P& policy) {
      if constexpr (MarkingHook<P>) {
        const PitSet before = board.marked(P::mark);
        const PitSet pits =
            over ? PitSet() : policy.marked_after_move(board, hand) & board.filled();
        if (pits != before && !board.set_marked(P::mark, pits)) {
          observer.complain("a player would have too many marked pits");
        }
        if constexpr (Observer::listens) {
          report_marks(board, pits - before, P::mark, policy.marks(empty_), observer);
        }
      }
    });
  }

  static void report_marks(const Board& board, PitSet pits, char symbol,
                           const std::vector<MarkInfo>& marks, auto& observer) {
    for (const MarkInfo& info : marks) {
      for (const Place pit : info.symbol == symbol ? pits : PitSet()) {
        observer.report(Event::Kind::mark, board, pit, 0, lasting(info.meaning));
      }
    }
  }

  /// Marks the board that a move has left, passes the turn and applies the ending.
  template <class Observer>
  End conclude(const Tried& tried, Board& board, Observer& observer) const {
    const HandState& hand = tried.result.hand;
    board = tried.result.board;
    Ruling ruling = tried.ruling;
    rules_->each([&]<class P>(const P& policy) {
      if constexpr (MoveVerdictHook<P>) {
        ruling = ruling.ends_game() ? ruling : Ruling(policy.verdict_on_move(board, hand));
      }
    });
    place_marks(board, hand, ruling.ends_game(), observer);
    if (ruling.ends_game()) {
      const End end = end_game(board, ruling, observer);
      board = board.turned();
      return turned(end);
    }
    NextTurn next{hand.place.is_store() && rules_->template on<Axis::store>().earns_move()};
    if (const Turns& turns = rules_->template on<Axis::turn>();
        in_force(turns) && (!FirstTurnPolicy<Turns> || board.turn_mark() != 0)) {
      next = turns.next_turn(board, hand, next.again);
    }
    board.set_turn_mark(next.mark);
    if (next.again) {
      observer.report(Event::Kind::earned_move, board, hand.place);
    } else {
      board = board.turned();
    }
    return settle(board, observer);
  }

  const R* rules_;
  Board empty_;
  TablesByWay tables_{};
  bool judges_ = false;
};

}  // namespace mancala::detail
