#pragma once

#include <algorithm>
#include <tuple>
#include <utility>

#include <mancala/detail/cycle.hpp>
#include <mancala/detail/offers.hpp>
#include <mancala/detail/steps.hpp>

namespace mancala::detail {

/// A move that has been sown, before the turn passes.
struct Sown : MoveResult {
  /// As an aggregate it would be cleared whole, by a slow instruction.
  Sown(Move played, const Board& before) : MoveResult{played, before, HandState()} {}

  Verdict verdict{};  ///< From a capture that ended the game.
  int offers = 0;     ///< How many different ones it met.
  int handfuls_sown = 0;
  PitSet extra_pits{};  ///< The move is whole only if it takes one of these.
};

/// The definition of a move: one player's hand, from the first lift to the last capture. `sow_all`
/// takes the steps in order; two hands that sow at once take them in turns.
template <class R, class Observer>
class Sower {
 public:
  /// `sown` has the move and the board before it, and is changed into the result.
  Sower(const R& rules, Sown& sown, Observer& observer)
      : rules_(&rules), sown_(&sown), observer_(&observer) {}

  void sow_all() {
    begin();
    CycleFinder<std::tuple<Board, Place, Place, Way, int, bool, bool, bool>> cycle;
    for (sow(); may_go_on(); sow()) {
      // An answer that is yet to come could break a cycle.
      if (hand().handfuls >= decltype(cycle)::first_lap &&
          offers_.count() >= sown_->move.pick().answers()) [[unlikely]] {
        hand().handfuls +=
            cycle.skippable({board(), hand().place, hand().origin, hand().way, hand().captured,
                             hand().holds_capture, hand().turned_round, hand().fed_store},
                            hand().handfuls);
      }
      if (!go_on(board())) {
        break;
      }
    }
    land();
    if (may_go_on()) {
      capture_last();
    }
    sown_->offers = offers_.count();
    sown_->extra_pits =
        rules_->template sole<ask::extra_pits>(PitSet(), board(), hand()).opponent();
    take_extra_pit();
  }

  /// Does nothing unless the move names one that is on offer.
  void take_extra_pit() {
    if (const auto pit = sown_->move.pick().extra_pit();
        pit && sown_->extra_pits.contains(Place::opponent(*pit))) {
      bank(Capture::take(Place::opponent(*pit), phrase("a capture brings one extra pit")));
    }
  }

  void begin() {
    const Pick pick = sown_->move.pick();
    const Way way = rules_->ways_from(board(), Place::own(pick.pit())) == Ways::backward
                        ? Way::backward
                        : pick.way();
    hand().chosen = hand().origin = Place::own(pick.pit());
    is_quiet_ = rules_->first_move_is_quiet && rules_->is_as_set_out(board());
    hand().from_store = rules_->plays_from_store(board());
    if (hand().from_store) {
      observer_->report(Event::Kind::lift, board(), Place::own_store(), 1);
      board().add(Place::own_store(), -1);
      hold(1, {hand().chosen, way, true});
    } else {
      lift({hand().chosen, way}, max_seeds);
    }
  }

  /// The handful, ready to be dropped seed by seed.
  [[nodiscard]] Hand walker() const {
    return {rules_->route,
            sown_->board,
            sown_->hand.seeds,
            {sown_->hand.place, sown_->hand.way, starts_there_}};
  }

  void drop(Hand& walker) {
    Landing last = landing();
    drop_seed(board(), walker, last, *observer_);
    hand().place = last.place;
    hand().fed_store = last.fed_store;
    hand().crossed = last.crossed;
    hand().seeds = walker.seeds();
    if (!last.place.is_store()) {
      ask_after_seed();
    }
  }

  [[nodiscard]] bool may_go_on() const {
    return !sown_->verdict.ends_game() && !sown_->hand.place.is_store();
  }

  /// Does what the rules make of a handful that ended in a pit of `seen`, and returns whether there
  /// is another to sow.
  bool go_on(const Board& seen) {
    bool goes_on = false;
    const auto hear = [&](const std::optional<NextStep>& step) {
      if (!step || (is_quiet_ && (step->capture.moves_seeds() || !step->capture.claimed().empty() ||
                                  !step->gathered.empty()))) {
        return false;
      }
      goes_on = follow(*step);
      return true;
    };
    if (rules_->template until<ask::after_handful>(hear, seen, hand())) {
      return goes_on;
    }
    if (rules_->at_capture == AtCapture::sows_on) {
      if (const Capture found = rules_->capture(seen, landing()); found.moves_seeds()) {
        return follow(NextStep::bank(found).then_lift(hand().place, hand().way));
      }
    }
    const Place pit = rules_->next_lift(seen, landing());
    if (pit.is_store() || board().at(pit) == 0 || is_locked(pit) || is_cut_short()) {
      return false;
    }
    lift({pit, hand().way}, max_seeds);
    return true;
  }

  void land() {
    observer_->report(Event::Kind::land, board(), hand().place, board().at(hand().place));
    remark(last_remark_);
  }

  /// What the hand would capture where it has come to rest.
  [[nodiscard]] Capture wish() const {
    return last_capture_ | rules_->capture(sown_->board, landing());
  }

  void capture(const Capture& capture, int most = max_seeds) {
    if (bank(capture, most)) {
      hand().captured_at |= hand().place;
    }
  }

 private:
  Board& board() { return sown_->board; }
  HandState& hand() { return sown_->hand; }
  [[nodiscard]] Landing landing() const {
    const HandState& now = sown_->hand;
    return {now.place, now.fed_store, now.way, static_cast<std::uint8_t>(now.handful), now.crossed};
  }

  void capture_last() {
    const Capture usual = wish();
    const auto instead = rules_->template first<ask::capture_instead>(
        std::optional<Instead>(), [](const auto& each) { return each.has_value(); }, board(),
        hand(), usual);
    capture(instead ? instead->capture : usual, instead ? instead->most_seeds : max_seeds);
  }

  void hold(int seeds, Heading heading) {
    hand().seeds = hand().handful = seeds;
    hand().place = heading.from;
    hand().way = heading.way;
    starts_there_ = heading.starts_there;
    ++hand().handfuls;
    ++sown_->handfuls_sown;
  }

  void lift(Heading heading, int most) {
    const int seeds = std::min(board().at(heading.from), most);
    observer_->report(Event::Kind::lift, board(), heading.from, seeds);
    board().add(heading.from, -seeds);
    drop_marks(heading.from);
    hand().origin = heading.from;
    hand().holds_capture = false;
    heading.starts_there |= rules_->route.first_seed_back && seeds > 1;
    hold(seeds, heading);
  }

  void gather(const NextStep& step) {
    const Capture capture = Capture::take(
        step.gathered, step.why.empty() ? Reason(phrase("it is captured")) : step.why);
    observer_->audit(board(), capture, hand().place, rules_->traits.closure);
    if constexpr (Observer::listens) {
      for (const Place pit : step.gathered& board().filled()) {
        observer_->report(Event::Kind::gather, board(), pit, board().at(pit), capture.why());
      }
    }
    const int seeds = board().take(step.gathered);
    drop_marks(step.gathered);
    hand().captured += seeds;
    hand().captured_at |= hand().place;
    hand().took_last = hand().holds_capture = true;
    Heading heading = *step.heading;
    if (rules_->template sole<ask::resows_from_first_pit>(false)) {
      heading.from = hand().origin = hand().chosen;
    }
    const Place from = heading.from;
    const int own = step.lifts_too ? board().at(from) : 0;
    if (own > 0) {
      observer_->report(Event::Kind::lift, board(), from, own);
      board().add(from, -own);
      drop_marks(from);
    }
    hold(seeds + own, heading);
    sown_->verdict = rules_->template first_ending<ask::verdict_on_capture>(board(), hand());
  }

  void drop_marks(PitSet pits) {
    if (board().has_marks() && board().has_marked(pits)) {
      board().unmark(pits - board().filled());
    }
  }

  /// Returns whether the mover took any seeds.
  bool bank(const Capture& capture, int most = max_seeds) {
    if (rules_->traits.holds_claims() && !capture.claimed().empty()) [[unlikely]] {
      if (!is_quiet_ && rules_->allows_captures(board())) {
        hold_claims(board(), capture, hand().place, *observer_);
      }
      return false;
    }
    if ((!capture.moves_seeds() && !Observer::listens) || is_quiet_ ||
        !rules_->allows_captures(board())) {
      return false;
    }
    const int given = board().seeds_in(capture.given());
    int taken = board().seeds_in(capture.taken());
    if (taken > 0 && (most < max_seeds || rules_->traits.loses_seeds)) [[unlikely]] {
      taken = take_pit_by_pit(*rules_, board(), capture, most, *observer_);
    } else {
      apply(*rules_, board(), capture, hand().place, *observer_);
    }
    if (taken > 0 || given > 0) {
      hand().took_last = taken > 0;
    }
    hand().captured += taken;
    drop_marks(capture.taken() | capture.given());
    return taken > 0;
  }

  bool is_locked(Place pit) {
    if (!rules_->traits.has_locked_pits || !board().locked().contains(pit)) {
      return false;
    }
    last_remark_ = board().end_squares().contains(pit)
                       ? Reason(phrase("an end square is never lifted, so the move ends"))
                       : Reason(phrase("a claimed pit is never lifted"));
    return true;
  }

  void ask_after_seed() {
    rules_->template each<ask::after_seed>([this](const Capture& capture) { bank(capture); },
                                           board(), hand());
  }

  bool accepts(Reason offer) {
    const auto number = offers_.add(board(), hand().place);
    const bool accepted = number && sown_->move.pick().accepts(*number);
    if (number) {
      observer_->report(accepted ? Event::Kind::accept : Event::Kind::decline, board(),
                        hand().place, 0, offer);
    }
    return accepted;
  }

  void sow() {
    const Reason offer =
        sown_->verdict.ends_game() || is_quiet_
            ? Reason()
            : rules_->template first<ask::may_turn_round>(
                  Reason(), [](Reason each) { return !each.empty(); }, board(), hand());
    const Way usual = hand().way;
    hand().turned_round = !offer.empty() && accepts(offer);
    hand().way = hand().turned_round ? opposite(usual) : usual;
    if (Observer::listens || !sow_at_once()) {
      walk();
    }
    hand().way = usual;
  }

  [[gnu::noinline]] void walk() {
    for (Hand seeds = walker(); seeds.seeds() > 0;) {
      observer_->tick();
      drop(seeds);
    }
  }

  /// Sows the handful from a table, if that gives the same result.
  bool sow_at_once() {
    if (rules_->route.first_seed_back || !rules_->route.passed_over(board()).empty() ||
        !board().closed().empty()) {
      return false;
    }
    const Board before = board();
    Board& after = board();
    Landing last{hand().place};
    if (starts_there_) {
      after.add(last.place, 1);
    }
    if (const int seeds = hand().seeds - (starts_there_ ? 1 : 0); seeds > 0) {
      last = rules_->table_for(after, hand().way).sow_held(after, last.place, seeds);
    }
    PitSet ripe;
    if (rules_->watches_seeds) {
      const auto known = rules_->ripe_in_passing(after);
      ripe = known.value_or(PitSet()) & after.differing_from(before);
      // No pit may get two seeds, and the order of two captures may matter.
      if (!known ||
          hand().seeds >= board().pits() + (board().rows() == 4 ? 0 : board().opponents_pits()) ||
          ripe.has_several()) {
        board() = before;
        return false;
      }
    }
    hand().fed_store |= last.fed_store;
    hand().crossed |= last.crossed;
    if (!ripe.empty()) {
      hand().place = *ripe.begin();
      hand().seeds = hand().place == last.place ? 0 : 1;
      ask_after_seed();
    }
    hand().place = last.place;
    hand().seeds = 0;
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
    capture(step.capture);
    const Place from = step.heading->from;
    if (const PitSet ring = board().rows() == 4 ? board().all_pits().own() : board().all_pits();
        !(ring - board().closed()).contains(from)) {
      observer_->complain("a step sows on from a place that is no open pit of the mover's ring");
      return false;
    }
    const int seeds = step.gathered.empty() ? std::min(board().at(from), step.most_lifted)
                                            : board().seeds_in(step.gathered);
    if (seeds <= 0 || (step.gathered.empty() && is_locked(from)) || is_cut_short()) {
      return false;
    }
    step.gathered.empty() ? lift(*step.heading, seeds) : gather(step);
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

  const R* rules_;
  Sown* sown_;
  Observer* observer_;
  bool starts_there_ = false;
  bool is_quiet_ = false;
  // What the step that ends the move leaves for after the landing.
  Capture last_capture_ = Capture::none();
  Reason last_remark_;
  Offers offers_;
};

}  // namespace mancala::detail
