#pragma once

#include <mancala/detail/referee.hpp>
#include <mancala/detail/sowing.hpp>
#include <mancala/detail/steps.hpp>
#include <mancala/detail/together.hpp>

namespace mancala::detail {

// A policy that sees the board is assumed to do anything with it, unless it promises otherwise.
template <class P>
concept leaves_stores_alone =
    P::ignores_stores || (P::axis != Axis::laps && P::axis != Axis::capture &&
                          P::axis != Axis::legality && P::axis != Axis::ending);
template <class P>
concept stays_on_route = P::keeps_to_route || P::axis != Axis::laps;

template <class R>
class RefereeFor;

/// All the code that is compiled for each `Rules`.
template <class... Policies>
class RefereeFor<Rules<Policies...>> final : public Referee {
  using R = Rules<Policies...>;

 public:
  RefereeFor(const R& rules, BoardSize size)
      : rules_(rules), size_(size), table_(&SowingTable::shared(route_of(rules), size.pits)) {}

  [[nodiscard]] Traits traits() const override {
    // Seeds that keep to a route through a store either advance in their row or are banked.
    const bool sows_store = route_of(rules_).sows_store;
    return {.can_repeat = !sows_store || !(stays_on_route<Policies> && ...),
            .stores_matter = !(leaves_stores_alone<Policies> && ...),
            .sows_store = sows_store,
            .opens_together = on<Axis::opening>().opens_together(),
            .has_rounds = has_rounds,
            .closure = closure_of<R>};
  }

  [[nodiscard]] std::vector<std::string> describe() const override { return rules_.describe(); }

  [[nodiscard]] int starting_seeds(Side side, int pit) const override {
    return on<Axis::setup>().starting_seeds(side, pit, size_);
  }

  [[nodiscard]] std::string_view closed_pit_fault(const Board& board) const override {
    return on<Axis::closed_pits>().fault(board);
  }

  [[nodiscard]] std::optional<Board> next_round(const Board& last) const override {
    if constexpr (has_rounds) {
      const auto& policy = on<Axis::closed_pits>();
      const bool other_starts = policy.winner_starts() ? last.lead() < 0 : last.lead() > 0;
      return policy.next_round(other_starts ? last.turned() : last, size_);
    }
    return std::nullopt;
  }

  [[nodiscard]] PitSet playable(const Board& board) const override {
    return detail::playable(rules_, board);
  }

  [[nodiscard]] std::string why_unplayable() const override {
    return std::string(on<Axis::legality>().why_not());
  }

  bool settle(Board& board, Events* events) const override {
    return observed(events,
                    [&](auto& observer) { return detail::settle(rules_, board, observer); });
  }

  bool play(Board& board, Move move, Events* events) const override {
    if (board.both_choose()) {
      Events unheard;
      Recorder recorder(events != nullptr ? *events : unheard);
      return Together(rules_, board, recorder).play(move);
    }
    const Place pit = Place::own(move.pit(board.mover()));
    if (events != nullptr) {
      Recorder recorder(*events);
      return play_alone(rules_, board, pit, Walk(route_of(rules_)), recorder);
    }
    Silent silent;
    return with_sower(
        board, [&](const auto& sower) { return play_alone(rules_, board, pit, sower, silent); });
  }

  void end_by_repetition(Board& board, Events* events) const override {
    Verdict verdict = Verdict::sweep("the position has occurred before");
    if constexpr ((RepetitionPolicy<Policies> || ...)) {
      verdict = on<Axis::ending>().on_repetition();
    }
    observed(events, [&](auto& observer) { end_game(board, verdict, observer); });
  }

  [[gnu::flatten]] void expand(const Board& board, Children& children) const override {
    with_sower(board, [&](const auto& sower) {
      Silent silent;
      std::size_t count = 0;
      for (const Place pit : detail::playable(rules_, board)) {
        Board child = board;
        children.over[count] = play_alone(rules_, child, pit, sower, silent);
        children.pits[count] = static_cast<std::uint8_t>(pit.pit());
        children.boards[count++] = child;
      }
      children.count = count;
    });
  }

 private:
  static constexpr bool has_rounds = (RoundsPolicy<Policies> || ...);

  template <Axis axis>
  [[nodiscard]] const auto& on() const {
    return rules_.template on<axis>();
  }

  static auto observed(Events* events, const auto& act) {
    if (events == nullptr) {
      Silent silent;
      return act(silent);
    }
    Recorder recorder(*events);
    return act(recorder);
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
  const SowingTable* table_;
};

}  // namespace mancala::detail
