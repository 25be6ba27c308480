#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include <mancala/detail/sowing.hpp>
#include <mancala/detail/steps.hpp>

namespace mancala::detail {

/// A move that has been sown, before the turn passes.
struct Tried {
  MoveResult result;
  Ruling ruling{};  ///< From a capture that ended the game.
  int offers = 0;   ///< How many different ones it met.
  int handfuls_sown = 0;
};

/// The table for each `Way`; null where seeds must be sown one by one.
using TablesByWay = std::array<const SowingTable*, 2>;

template <class R>
bool plays_from_store(const R& rules, const Board& board) {
  bool plays = false;
  rules.each([&]<class P>(const P& policy) {
    if constexpr (ReserveHook<P>) {
      plays = plays || policy.plays_from_store(board);
    }
  });
  return plays && board.at(Place::own_store()) > 0;
}

/// Sows one move, asking the hooks after each seed and each handful.
template <class R, class Observer>
class HookedMove {
 public:
  HookedMove(const R& rules, TablesByWay tables, const Board& board, Move move, Observer& observer)
      : rules_(&rules), tables_(tables), observer_(&observer), tried_{{move, board, {}}} {}

  Tried play() {
    begin();
    CycleFinder<std::tuple<Board, Place, Place, Way, int, bool, bool>> cycle;
    for (sow(); !tried_.ruling.ends_game() && !hand().place.is_store(); sow()) {
      if (hand().handfuls >= decltype(cycle)::first_lap && !is_choosing()) {
        hand().handfuls +=
            cycle.skippable({board(), hand().place, hand().origin, hand().way, hand().captured,
                             hand().holds_capture, hand().turned_round},
                            hand().handfuls);
      }
      if (!take_step()) {
        break;
      }
    }
    finish();
    return tried_;
  }

 private:
  Board& board() { return tried_.result.board; }
  HandState& hand() { return tried_.result.hand; }
  Landing landing() { return {hand().place, hand().fed_store}; }
  /// Whether an answer that is yet to come could break a cycle.
  [[nodiscard]] bool is_choosing() const { return tried_.offers < tried_.result.move.answers(); }

  void begin() {
    const Move move = tried_.result.move;
    const Place pit = Place::own(move.pit(board().mover()));
    const Ways ways = rules_->template on<Axis::direction>().ways();
    const Way way = ways == Ways::backward ? Way::backward : move.way();
    hand().chosen = hand().origin = pit;
    hand().from_store = plays_from_store(*rules_, board());
    if (hand().from_store) {
      observer_->report(Event::Kind::lift, board(), Place::own_store(), 1);
      board().add(Place::own_store(), -1);
      hold(1, {pit, way, true});
    } else {
      lift({pit, way}, max_seeds);
    }
  }

  void hold(int seeds, Heading heading) {
    hand().seeds = hand().handful = seeds;
    hand().place = heading.from;
    hand().way = heading.way;
    starts_there_ = heading.starts_there;
    ++hand().handfuls;
    ++tried_.handfuls_sown;
  }

  void lift(Heading heading, int most) {
    const int seeds = std::min(board().at(heading.from), most);
    observer_->report(Event::Kind::lift, board(), heading.from, seeds);
    board().add(heading.from, -seeds);
    drop_marks(heading.from);
    hand().origin = heading.from;
    hand().holds_capture = false;
    heading.starts_there |= route_of(*rules_).first_seed_back && seeds > 1;
    hold(seeds, heading);
  }

  void gather(const NextStep& step) {
    const Capture capture =
        Capture::take(step.gathered, step.why.empty() ? Reason("it is captured") : step.why);
    observer_->audit(board(), capture, hand().place, closure_of<R>);
    if constexpr (Observer::listens) {
      for (const Place pit : step.gathered& board().filled()) {
        observer_->report(Event::Kind::lift, board(), pit, board().at(pit), capture.why());
      }
    }
    const int seeds = board().take(step.gathered);
    drop_marks(step.gathered);
    hand().captured += seeds;
    hand().captured_at |= hand().place;
    hand().took_last = hand().holds_capture = true;
    hold(seeds, *step.heading);
    rules_->each([&]<class P>(const P& policy) {
      if constexpr (CaptureVerdictHook<P>) {
        if (!tried_.ruling.ends_game()) {
          tried_.ruling = policy.verdict_on_capture(board(), hand());
        }
      }
    });
  }

  void drop_marks(PitSet pits) {
    if (board().has_marks()) {
      board().unmark(pits - board().filled());
    }
  }

  /// Returns whether the mover took any seeds.
  bool bank(const Capture& capture) {
    if (!capture.moves_seeds() && !Observer::listens) {
      return false;
    }
    const int taken = board().seeds_in(capture.taken());
    if (taken > 0 || board().seeds_in(capture.given()) > 0) {
      hand().took_last = taken > 0;
    }
    hand().captured += taken;
    apply<R>(board(), capture, landing(), *observer_);
    drop_marks(capture.taken() | capture.given());
    return taken > 0;
  }

  void bank_at_landing(const Capture& capture) {
    if (bank(capture)) {
      hand().captured_at |= hand().place;
    }
  }

  /// An offer that comes round again is no new choice, and is declined.
  bool accepts(Reason offer) {
    const std::uint64_t state = Access::lanes(board()).hash() + Access::lane(hand().place);
    const auto met = std::span(offers_met_).first(static_cast<std::size_t>(tried_.offers));
    const bool is_new =
        tried_.offers < Move::max_offers && std::ranges::find(met, state) == met.end();
    if (!is_new) {
      return false;
    }
    offers_met_[met.size()] = state;
    const bool accepted = tried_.result.move.accepts(tried_.offers++);
    observer_->report(accepted ? Event::Kind::accept : Event::Kind::decline, board(), hand().place,
                      0, offer);
    return accepted;
  }

  void sow() {
    Reason offer;
    rules_->each([&]<class P>(const P& policy) {
      if constexpr (TurnRoundHook<P>) {
        offer = offer.empty() && !tried_.ruling.ends_game() ? policy.may_turn_round(board(), hand())
                                                            : offer;
      }
    });
    const Way usual = hand().way;
    hand().turned_round = !offer.empty() && accepts(offer);
    hand().way = hand().turned_round ? opposite(usual) : usual;
    const SowingTable* table = tables_[static_cast<std::size_t>(hand().way)];
    if (!Observer::listens && table != nullptr && board().closed().empty()) {
      sow_at_once(*table);
    } else {
      walk();
    }
    hand().way = usual;
  }

  void sow_at_once(const SowingTable& table) {
    if (starts_there_) {
      board().add(hand().place, 1);
      --hand().seeds;
    }
    if (hand().seeds > 0) {
      const Landing last = table.sow_held(board(), hand().place, std::exchange(hand().seeds, 0));
      hand().place = last.place;
      hand().fed_store |= last.fed_store;
    }
  }

  void walk() {
    Hand walker(route_of(*rules_), board(), hand().seeds,
                {hand().place, hand().way, starts_there_});
    for (Landing last = landing(); walker.seeds() > 0;) {
      observer_->tick();
      Walk::drop(board(), walker, last, *observer_);
      hand().place = last.place;
      hand().fed_store = last.fed_store;
      hand().seeds = walker.seeds();
      rules_->each([&]<class P>(const P& policy) {
        if constexpr (SeedHook<P>) {
          if (!last.place.is_store()) {
            bank(policy.after_seed(board(), hand()));
          }
        }
      });
    }
  }

  /// Does what follows a handful, and returns whether there is another to sow.
  bool take_step() {
    std::optional<bool> goes_on;
    rules_->each([&]<class P>(const P& policy) {
      if constexpr (HandfulHook<P>) {
        if (const auto step = goes_on ? std::nullopt : policy.after_handful(board(), hand())) {
          goes_on = follow(*step);
        }
      }
    });
    if (goes_on) {
      return *goes_on;
    }
    const auto pit = relay_from(*rules_, board(), landing());
    if (!pit || !board().filled().contains(*pit) || is_cut_short()) {
      return false;
    }
    lift({*pit, hand().way}, max_seeds);
    return true;
  }

  bool follow(const NextStep& step) {
    if (!step.offer.empty() && !accepts(step.offer)) {
      return false;
    }
    if (!step.heading) {
      last_capture_ = step.capture;
      last_remark_ = step.why;
      return false;
    }
    remark(step.gathered.empty() ? step.why : Reason());
    bank_at_landing(step.capture);
    const Place from = step.heading->from;
    const PitSet ring = rows_of<R> == 4 ? board().all_pits().own() : board().all_pits();
    if (!(ring - board().closed()).contains(from)) {
      observer_->complain("a step sows on from a place that is no open pit of the mover's ring");
      return false;
    }
    const int seeds = step.gathered.empty() ? std::min(board().at(from), step.most_lifted)
                                            : board().seeds_in(step.gathered);
    if (seeds <= 0 || is_cut_short()) {
      return false;
    }
    if (step.gathered.empty()) {
      lift(*step.heading, seeds);
    } else {
      gather(step);
    }
    return true;
  }

  void remark(Reason why) {
    if (!why.empty()) {
      observer_->report(Event::Kind::remark, board(), hand().place, 0, why);
    }
  }

  bool is_cut_short() {
    hand().is_endless = hand().handfuls == max_laps;
    if (hand().is_endless) {
      observer_->report(Event::Kind::cut_short, board(), hand().place);
    }
    return hand().is_endless;
  }

  void finish() {
    observer_->report(Event::Kind::land, board(), hand().place, board().at(hand().place));
    remark(last_remark_);
    if (!hand().place.is_store() && !tried_.ruling.ends_game()) {
      bank_at_landing(last_capture_ | rules_->capture(board(), landing()));
    }
  }

  const R* rules_;
  TablesByWay tables_;
  Observer* observer_;
  Tried tried_;
  bool starts_there_ = false;
  // What the step that ends the move leaves for after the landing.
  Capture last_capture_ = Capture::none();
  Reason last_remark_;
  std::array<std::uint64_t, Move::max_offers> offers_met_;  ///< Hashes; only the first are set.
};

}  // namespace mancala::detail
