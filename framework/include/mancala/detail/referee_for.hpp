#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <mancala/detail/hooked_rules.hpp>
#include <mancala/detail/locality.hpp>
#include <mancala/detail/referee.hpp>
#include <mancala/detail/together.hpp>
#include <mancala/detail/traits_of.hpp>

namespace mancala::detail {

template <class R>
class RefereeFor;

/// All the code that is compiled for each `Rules`. A game pays for hooks only while one is in
/// force.
template <class... Policies>
class RefereeFor<Rules<Policies...>> final : public Referee {
  using R = Rules<Policies...>;

 public:
  /// A size that no board of this shape has is clamped here, and refused by `Variant`.
  RefereeFor(const R& rules, BoardSize size)
      : rules_(rules),
        size_(size),
        empty_(std::min(size.pits, 2 * max_pits_a_side / rows_of<R>), rows_of<R>),
        traits_(traits_of(rules)),
        table_(&SowingTable::shared(route_of(rules), empty_)) {
    if constexpr (may_be_hooked) {
      hooked_.emplace(rules_, empty_);
    }
  }

  [[nodiscard]] Traits traits() const override { return traits_; }
  [[nodiscard]] std::vector<std::string> describe() const override { return rules_.describe(); }

  [[nodiscard]] std::vector<MarkInfo> marks() const override {
    std::vector<MarkInfo> all;
    rules_.each([&]<class P>(const P& policy) {
      if constexpr (MarksHook<P>) {
        const std::vector<MarkInfo> more = policy.marks(empty_);
        all.insert(all.end(), more.begin(), more.end());
      }
    });
    return all;
  }

  [[nodiscard]] std::optional<int> starting_seeds(Spot spot) const override {
    const auto& setup = on<Axis::setup>();
    if (spot.is_store()) {
      if constexpr (StockingSetupPolicy<PolicyOn<R, Axis::setup>>) {
        return setup.starting_store(spot.owner(), size_);
      }
      return 0;
    }
    if constexpr (ClosingSetupPolicy<PolicyOn<R, Axis::setup>>) {
      if (setup.starts_closed(spot.owner(), spot.pit(), size_)) {
        return std::nullopt;
      }
    }
    return setup.starting_seeds(spot.owner(), spot.pit(), size_);
  }

  [[nodiscard]] char first_turn_mark() const override {
    if constexpr (FirstTurnPolicy<PolicyOn<R, Axis::turn>>) {
      return in_force(on<Axis::turn>()) ? on<Axis::turn>().first_mark() : '\0';
    }
    return 0;
  }

  [[nodiscard]] std::string closed_pit_fault(const Board& board) const override {
    return std::string(std::string_view(on<Axis::closed_pits>().fault(board)));
  }

  [[nodiscard]] std::optional<Board> next_round(const Board& last,
                                                Side last_starter) const override {
    if constexpr (RoundsPolicy<PolicyOn<R, Axis::closed_pits>>) {
      const auto& policy = on<Axis::closed_pits>();
      if constexpr (AlternatingRoundsPolicy<PolicyOn<R, Axis::closed_pits>>) {
        if (policy.starts_alternate()) {
          return policy.next_round(last.seen_by(other(last_starter)), size_);
        }
      }
      const bool other_starts = policy.winner_starts() ? last.lead() < 0 : last.lead() > 0;
      return policy.next_round(other_starts ? last.turned() : last, size_);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_plain(const Board& board) const override {
    return !may_be_hooked || (!traits_.has_hooks && board.turn_mark() == 0);
  }

  [[nodiscard]] PitSet playable(const Board& board) const override {
    return detail::playable(rules_, board);
  }

  [[nodiscard]] std::string why_not(const Board& board, Move move) const override {
    if constexpr (may_be_hooked) {
      if (!is_plain(board)) {
        return hooked_->why_not(board, move);
      }
    }
    return std::string(on<Axis::legality>().why_not());
  }

  End settle(Board& board, Recorder* recorder) const override {
    return observed(recorder, [&](auto& observer) {
      if constexpr (may_be_hooked) {
        if (!is_plain(board)) {
          return hooked_->settle(board, observer);
        }
      }
      return detail::settle(rules_, board, observer);
    });
  }

  End play(Board& board, Move move, Recorder* recorder) const override {
    if constexpr (may_be_hooked) {
      if (!is_plain(board)) {
        return observed(recorder,
                        [&](auto& observer) { return hooked_->play(board, move, observer); });
      }
    }
    if constexpr (!std::same_as<PolicyOn<R, Axis::opening>, TakeTurns>) {
      if (board.both_choose()) {
        Events unheard;
        Recorder deaf(unheard);
        return Together(rules_, board, recorder != nullptr ? *recorder : deaf).play(move);
      }
    }
    const Place pit = Place::own(move.pit(board.mover()));
    if (recorder != nullptr) {
      return play_alone(rules_, board, pit, Walk(route_of(rules_)), *recorder);
    }
    Silent silent;
    return with_sower(
        board, [&](const auto& sower) { return play_alone(rules_, board, pit, sower, silent); });
  }

  [[nodiscard]] bool may_repeat([[maybe_unused]] const Board& board) const override {
    if constexpr ((TolerantPolicy<Policies> || ...)) {
      return on<Axis::ending>().may_repeat(board);
    }
    return false;
  }

  [[nodiscard]] Ruling on_repetition() const override {
    if constexpr ((RepetitionPolicy<Policies> || ...)) {
      return on<Axis::ending>().on_repetition();
    }
    return Verdict::sweep("the position has occurred before");
  }

  [[nodiscard]] std::optional<PitSet> watched([[maybe_unused]] const Board& board,
                                              [[maybe_unused]] Place pit) const override {
    if constexpr ((is_local<Policies> && ...)) {
      if (is_plain(board)) {
        Board sown = board;
        const Place landing = table_->sow(sown, pit, Silent()).place;
        return (watched_by<Policies>(sown, landing) | ...);
      }
    }
    return std::nullopt;
  }

  void expand(const Board& board, Children& children) const override {
    if constexpr (may_be_hooked) {
      if (!is_plain(board)) {
        hooked_->expand(board, children);
        return;
      }
    }
    expand_pits(board, children);
  }

 private:
  static constexpr bool may_be_hooked =
      rows_of<R> == 4 ||
      ((has_hooks<Policies> || Policies::axis == Axis::turn || Policies::axis == Axis::direction) ||
       ...);

  template <Axis axis>
  [[nodiscard]] const auto& on() const {
    return rules_.template on<axis>();
  }

  static End observed(Recorder* recorder, const auto& act) {
    Silent silent;
    return recorder != nullptr ? act(*recorder) : act(silent);
  }

  [[gnu::flatten]] void expand_pits(const Board& board, Children& children) const {
    with_sower(board, [&](const auto& sower) {
      Silent silent;
      Children::Child* const first = children.room.data();
      Children::Child* next = first;
      const Side mover = board.mover();
      for (const Place pit : detail::playable(rules_, board)) {
        Board child = board;
        next->end = play_alone(rules_, child, pit, sower, silent);
        // In place: copying a move that was just written byte by byte stalls the processor.
        std::construct_at(&next->move, mover, pit.pit());
        next++->board = child;
      }
      children.count = static_cast<std::size_t>(next - first);
      children.extra_work = 0;
    });
  }

  /// Calls `act` with the quickest way to sow on this board.
  // NOLINTNEXTLINE(modernize-use-nodiscard): for some callers it returns nothing.
  auto with_sower(const Board& board, const auto& act) const {
    if constexpr (closure_of<R> == Closure::drained) {
      return act(DrainedTable(*table_));
    } else if constexpr (closure_of<R> == Closure::skipped) {
      return board.closed().empty() ? act(*table_) : act(Walk(route_of(rules_)));
    } else {
      return act(*table_);
    }
  }

  R rules_;
  BoardSize size_;
  Board empty_;
  Traits traits_;
  const SowingTable* table_;
  std::optional<std::conditional_t<may_be_hooked, HookedRules<R>, bool>> hooked_;
};

}  // namespace mancala::detail
