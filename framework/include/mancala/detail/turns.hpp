#pragma once

#include <string>
#include <utility>
#include <vector>

#include <mancala/detail/kernel.hpp>
#include <mancala/detail/sower.hpp>

namespace mancala::detail {

/// Exchanges the rows and the stores, and passes the turn. The recorder may be null.
void swap_sides(Board& board, Recorder* recorder);

/// The definition of a turn: which moves are legal, which it finds by trying them, and what follows
/// when one has been sown.
template <class Policies>
class Turns final : public Kernel {
 public:
  explicit Turns(Rulebook<Policies> rules) : rules_(std::move(rules)) {}

  [[nodiscard]] const Rulebook<Policies>& rules() const { return rules_; }

  template <class Observer>
  std::optional<Winner> settle(Board& board, Observer& observer) const {
    if (const Verdict verdict = rules_.template first_ending<ask::verdict_on_turn>(board);
        verdict.ends_game()) {
      return end_game(rules_, board, verdict, observer);
    }
    if (rules_.template until<ask::reseeds>(std::identity(), board)) {
      const PitSet row = (board.all_pits() - board.locked() - board.closed()).own();
      if ((row & board.filled()).empty() && !row.empty() &&
          board.at(Place::own_store()) >= row.size()) {
        reseed(board, row, observer);
      }
    }
    return settle_turn(
        rules_, board, [this](const Board& view) { return can_move(view); }, observer);
  }

  template <class Observer>
  std::optional<Winner> play(Board& board, Pick pick, Observer& observer) const {
    Sown sown(pick, board);
    if constexpr (Observer::listens) {
      pick.is_swap() ? swap_sides(board, &observer) : Sower(rules_, sown, observer).sow_all();
    } else {
      pick.is_swap() ? swap_sides(board, nullptr) : attempt(sown);
    }
    return pick.is_swap() ? settle(board, observer) : conclude(sown, board, observer);
  }

  std::optional<Winner> play(Board& board, Pick pick) const override {
    Silent silent;
    return play(board, pick, silent);
  }

  void list(const Board& board, std::vector<Pick>& picks) const override {
    picks.assign(may_swap(board) ? 1 : 0, Pick::swap(board.mover()));
    if (!rules_.judges && !rules_.may_offer) {
      // Nothing that happens in a move can forbid it or divide it, so none is tried.
      each_start(board, starts(board), [&](Pick pick) {
        picks.push_back(pick);
        return false;
      });
      return;
    }
    std::size_t work = 0;
    const auto swaps = static_cast<std::ptrdiff_t>(picks.size());
    keep_legal(
        board, work, [&](const Sown& sown) { picks.push_back(sown.move.pick()); },
        [&] { picks.erase(picks.begin() + swaps, picks.end()); });
  }

  void expand(const Board& board, Children& children) const override {
    children.count = children.extra_work = 0;
    if (may_swap(board)) {
      Children::Child& child = children.add() = {board, Pick::swap(board.mover()), {}};
      child.end = play(child.board, child.move.pick());
    }
    Silent silent;
    for (const Sown& sown : legal_moves(board, children.extra_work)) {
      Children::Child& child = children.add();
      child.move = sown.move;
      child.end = conclude(sown, child.board, silent);
    }
  }

  /// The pits from which a move is tried.
  [[nodiscard]] PitSet starts(const Board& board) const {
    const PitSet pits =
        rules_.plays_from_store(board) ? board.filled().own() : rules_.playable(board);
    return rules_.traits.has_locked_pits ? pits - board.locked() : pits;
  }

  /// Why a move from one of those is not among the legal ones.
  [[nodiscard]] std::string why_not(const Board& board, Pick pick) const {
    if (pick.way() == Way::backward &&
        rules_.ways_from(board, Place::own(pick.pit())) != Ways::either) {
      return phrase("that pit is sown only one way, so give the pit alone");
    }
    Sown sown(pick, board);
    attempt(sown);
    if (sown.offers < pick.answers()) {
      return phrase("the move is offered no such choice");
    }
    if (const auto extra = pick.extra_pit();
        extra ? !sown.extra_pits.contains(Place::opponent(*extra)) : !sown.extra_pits.empty()) {
      return sown.extra_pits.empty()
                 ? phrase("the move gets no extra pit")
                 : phrase("after its capture you must take an extra pit that has seeds");
    }
    std::size_t work = 0;
    const Judgement judged = rules_.judge(board, sown);
    const bool is_outranked = std::ranges::any_of(legal_moves(board, work), [&](const Sown& other) {
      return rules_.rank(board, other) < judged.rank();
    });
    return std::string(is_outranked ? judged.last_resort : judged.forbidden);
  }

 private:
  static constexpr int handfuls_like_a_node = 100;

  [[nodiscard]] bool may_swap(const Board& board) const {
    return rules_.first_mark != 0 && board.turn_mark() == swap_mark;
  }

  [[gnu::flatten, gnu::noinline]] void attempt(Sown& sown) const {
    Silent silent;
    Sower(rules_, sown, silent).sow_all();
  }

  /// Tries the move, and then each that also accepts a later offer, until `found` returns true.
  [[nodiscard]] bool try_answers(const Board& board, Pick pick, const auto& found) const {
    Sown sown(pick, board);
    attempt(sown);
    bool done = sown.extra_pits.empty() ? found(sown) : try_extra_pits(sown, found);
    for (int offer = pick.answers(); !done && offer < sown.offers; ++offer) {
      done = try_answers(board, pick.accepting(offer), found);
    }
    return done;
  }

  [[nodiscard, gnu::noinline]] bool try_extra_pits(const Sown& sown, const auto& found) const {
    Silent silent;
    for (const Place pit : sown.extra_pits) {
      Sown whole = sown;
      whole.move = sown.move.pick().taking(pit.pit());
      Sower(rules_, whole, silent).take_extra_pit();
      if (found(whole)) {
        return true;
      }
    }
    return false;
  }

  /// The same for every move from those pits.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  bool try_each(const Board& board, PitSet pits, const auto& found) const {
    return each_start(board, pits, [&](Pick pick) { return try_answers(board, pick, found); });
  }

  /// Gives each way to begin a move from those pits, in the order of their names, until `take`
  /// returns true.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  bool each_start(const Board& board, PitSet pits, const auto& take) const {
    // NOLINTNEXTLINE(readability-use-anyofallof): a PitSet is no standard range.
    for (const Place pit : pits) {
      const bool either = rules_.ways_from(board, pit) == Ways::either;
      const Pick bare(board.mover(), pit.pit());
      const Pick pick = board.rows() == 4 ? bare.on_four_rows(board.columns(), either) : bare;
      const Way first = either && pit.pit() >= board.columns() ? Way::backward : Way::forward;
      if (take(pick.going(first)) || (either && take(pick.going(opposite(first))))) {
        return true;
      }
    }
    return false;
  }

  /// They last until this thread next asks.
  const std::vector<Sown>& legal_moves(const Board& board, std::size_t& work) const {
    static thread_local std::vector<Sown> kept;
    std::vector<Sown>& legal = kept;
    legal.clear();
    keep_legal(
        board, work, [&](const Sown& sown) { legal.push_back(sown); }, [&] { legal.clear(); });
    return legal;
  }

  /// Tries every move. It calls `forget` if one outranks those that it has kept.
  void keep_legal(const Board& board, std::size_t& work, const auto& keep,
                  const auto& forget) const {
    int best = rules_.forbidden - 1;
    try_each(board, starts(board) - rules_.forbidden_starts(board), [&](const Sown& sown) {
      work += static_cast<std::size_t>(sown.handfuls_sown / handfuls_like_a_node);
      if (const int rank = rules_.rank(board, sown); rank <= best) {
        if (std::exchange(best, rank) > rank) {
          forget();
        }
        keep(sown);
      }
      return false;
    });
  }

  [[nodiscard]] bool can_move(const Board& board) const {
    const PitSet pits = starts(board) - rules_.forbidden_starts(board);
    if (!rules_.judges || may_swap(board)) {
      return may_swap(board) || !pits.empty();
    }
    // Any legal move will do, and one that ends in an empty pit is likely to be over at once.
    PitSet brief;
    const SowingTable& table = rules_.table_for(
        board, rules_.traits.ways == Ways::backward ? Way::backward : Way::forward);
    for (const Place pit : pits) {
      if (board.at(table.landing_of(pit, board.at(pit))) == 0) {
        brief = pit;
        break;
      }
    }
    const auto is_allowed = [&](const Sown& sown) {
      return rules_.rank(board, sown) != rules_.forbidden;
    };
    return try_each(board, brief, is_allowed) || try_each(board, pits - brief, is_allowed);
  }

  template <class Observer>
  void place_marks(Board& board, const HandState& hand, bool over, Observer& observer) const {
    rules_.policies.template until<ask::marked_after_move>([&]<class P>(const P& policy) {
      char mark = 0;
      if constexpr (std::same_as<P, AnyPolicy>) {
        mark = policy.mark();
      } else {
        mark = P::mark;
      }
      const PitSet before = board.marked(mark);
      const PitSet pits =
          over ? PitSet() : answer_of<ask::marked_after_move>(policy, board, hand) & board.filled();
      if (pits != before && !board.set_marked(mark, pits)) {
        observer.complain("a player would have too many marked pits");
      }
      if constexpr (Observer::listens) {
        for (const MarkInfo& info : rules_.marks) {
          for (const Place pit : info.symbol == mark ? pits - before : PitSet()) {
            observer.report(Event::Kind::mark, board, pit, 0, lasting(info.meaning));
          }
        }
      }
      return false;
    });
  }

  /// Marks the board that a move has left, passes the turn and applies the ending.
  template <class Observer>
  std::optional<Winner> conclude(const Sown& sown, Board& board, Observer& observer) const {
    const HandState& hand = sown.hand;
    board = sown.board;
    const Verdict verdict = sown.verdict.ends_game()
                                ? sown.verdict
                                : rules_.template first_ending<ask::verdict_on_move>(board, hand);
    place_marks(board, hand, verdict.ends_game(), observer);
    if (verdict.ends_game()) {
      const Winner winner = end_game(rules_, board, verdict, observer);
      board = board.turned();
      return winner;
    }
    NextTurn next{hand.place.is_store() && rules_.earns_move};
    if (rules_.first_mark == 0 || board.turn_mark() != 0) {
      next = rules_.template sole<ask::next_turn>(next, board, hand, next.again);
    }
    renew_turn_mark(board, next.mark);
    if (next.again) {
      observer.report(Event::Kind::earned_move, board, hand.place);
    } else {
      board = board.turned();
    }
    return settle(board, observer);
  }

  Rulebook<Policies> rules_;
};

}  // namespace mancala::detail
