#include <mancala/mancala.hpp>

#include "harness/harness.hpp"
#include "proof/solver.hpp"

namespace mancala::test {

namespace {

// The newer mechanisms, and the ways to get them wrong, as another project would write them.

/// A capture policy from a lambda.
template <auto rule>
struct Captures {
  static constexpr Axis axis = Axis::capture;
  static constexpr bool ignores_stores = true;
  static Capture capture(const Board& board, Landing landing) { return rule(board, landing); }
  static std::string describe() { return {}; }
};

template <class... Policies>
std::string fault_of(About about = {.name = "own"}) {
  try {
    check_conformance(Variant(define(Rules<Policies...>{}, std::move(about))), 20);
  } catch (const ConformanceError& error) {
    return error.what();
  }
  return "none";
}

struct PassOrStopAtOne {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool ignores_stores = true;
  static Verdict verdict(const Board& board, bool can_move) {
    if (!can_move) {
      return Verdict::pass("the row is empty");
    }
    return board.seeds_in(board.filled().own()) == 1 ? Verdict::stop("one seed") : Verdict::go_on();
  }
  static std::string describe() { return {}; }
};

TEST(OutsideHooks, TheEndingIsAskedAgainAfterAPass) {
  const Variant variant(
      define(Rules<SownStore, PassOrStopAtOne>{}, {.name = "own", .size = {3, 2}}));
  EXPECT_TRUE(Game(variant, variant.position("0-0-0-1-0-0-0-0-S")).is_over());
  EXPECT_NO_THROW(check_conformance(variant));
}

Capture when_rich(const Board& board, Landing landing) {
  return 3 * board.at(Place::own_store()) > 2 * board.total_seeds()
             ? Capture::take(landing.place, "rich")
             : Capture::none();
}
Capture a_store(const Board& /*board*/, Landing landing) {
  return Capture::take(landing.place | Place::opponent_store(), "a store");
}
Capture off_the_board(const Board& board, Landing /*landing*/) {
  return Capture::take(Place::own(board.pits()), "beyond");
}
Capture closed_pits(const Board& board, Landing /*landing*/) {
  return Capture::take(board.closed(), "closed");
}
Capture in_own_words(const Board& board, Landing landing) {
  const std::string why = "the last seed made exactly " + std::to_string(board.at(landing.place));
  return Capture::take(landing.place, why);
}

struct FirstPitsClosed : EvenSetup {
  static bool starts_closed(Side /*side*/, int pit, BoardSize size) {
    return pit == 0 && size.pits > 1;
  }
};

struct RepeatsForEver : MajorityWins {
  static Verdict on_repetition() { return Verdict::go_on(); }
};

struct PromisesTooMuch {
  static constexpr Axis axis = Axis::legality;
  using Promiser = PromisesTooMuch;
  static Judgement judge(const Board& /*before*/, const MoveResult& /*result*/) {
    return Judgement::allow();
  }
  static PitSet forbidden_starts(const Board& /*board*/) { return Place::own(0); }
  static std::string describe() { return {}; }
};

TEST(OutsideHooks, ConformanceRejectsNonsense) {
  EXPECT_THAT((fault_of<TallyStore, MajorityWins, PromisesTooMuch>()),
              HasSubstr("`forbidden_starts`"));
  EXPECT_THAT((fault_of<SownStore, Captures<when_rich>, SweepWhenRowEmpties>()),
              HasSubstr("the stores affect play"));
  EXPECT_THAT((fault_of<TallyStore, Captures<a_store>, MajorityWins>()),
              HasSubstr("takes a store"));
  EXPECT_THAT((fault_of<TallyStore, Captures<off_the_board>, MajorityWins>()),
              HasSubstr("off the board"));
  EXPECT_THAT(
      (fault_of<TallyStore, Captures<closed_pits>, MajorityWins, FirstPitsClosed, BurntPits>()),
      HasSubstr("takes a closed pit"));
  EXPECT_THAT((fault_of<TallyStore, ClaimCapture, MajorityWins>()), HasSubstr("no `ClaimedPits`"));
  EXPECT_THAT((fault_of<TallyStore, RepeatsForEver>()), HasSubstr("`on_repetition` must end"));
}

TEST(OutsideHooks, AReasonOutlivesTheStringThatItWasMadeFrom) {
  Game game(
      Variant(define(Rules<TallyStore, Captures<in_own_words>, MajorityWins>{}, {.name = "own"})));
  game.play("A");
  const Events events = game.events_of(1);
  EXPECT_EQ(summarise(events, Side::south).why, "the last seed made exactly 5");
}

struct NeverTheSameTwice {
  static constexpr Axis axis = Axis::setup;
  static int starting_seeds(Side /*side*/, int /*pit*/, BoardSize /*size*/) {
    static engine::Random random(1);
    return 1 + static_cast<int>(random.below(5));
  }
  static std::string describe() { return {}; }
};

TEST(OutsideHooks, ASetUpMayVaryOrClosePits) {
  EXPECT_EQ((fault_of<SownStore, NeverTheSameTwice, SweepWhenRowEmpties>()), "none");
  const Variant gapped(
      define(Rules<TallyStore, EvenCapture, MajorityWins, FirstPitsClosed, BurntPits>{},
             {.name = "own", .size = {3, 2}}));
  EXPECT_EQ(to_string(gapped.start()), "x-2-2-x-2-2-0-0-S");
}

/// A capture in passing, an offer, sowing on, a mark and a named winner, on two rows.
struct Crown {
  static constexpr Axis axis = Axis::hand;
  static constexpr char mark = 'k';
  static constexpr bool names_winner = true;
  int ripe = 3;

  [[nodiscard]] Capture after_seed(const Board& board, const HandState& hand) const {
    return hand.seeds > 0 && board.at(hand.place) == 2 * ripe
               ? Capture::give(hand.place, "it overflowed")
               : Capture::none();
  }
  [[nodiscard]] std::optional<NextStep> after_handful(const Board& board,
                                                      const HandState& hand) const {
    if (board.at(hand.place) != ripe) {
      return std::nullopt;
    }
    return NextStep::bank(Capture::take(hand.place, "it is ripe"))
        .then_lift(board.along(hand.place, hand.way), hand.way)
        .offered("harvest");
  }
  static std::vector<MarkInfo> marks(const Board& board) {
    return {{mark, "crowned", board.all_pits()}};
  }
  static PitSet marked_after_move(const Board& /*board*/, const HandState& hand) {
    return hand.place;
  }
  static Judgement judge(const Board& before, const MoveResult& result) {
    return before.marked(mark).contains(result.hand.chosen)
               ? Judgement::only_as_last_resort("it is crowned")
               : Judgement::allow();
  }
  static Verdict verdict_on_move(const Board& /*board*/, const HandState& hand) {
    return hand.captured_at.size() >= 3 ? Verdict::win("three harvests") : Verdict();
  }
  static std::string describe() { return "Harvest ripe pits."; }
};

TEST(OutsideHooks, EveryHookComposesWithNumbersAndOwnWording) {
  const Definition crown =
      define(Rules<TallyStore, EitherWay, Crown, SecondMove, MajorityWins>{},
             {.name = "crown", .size = {4, 2}, .reworded = {{"It also ends", "Half is plenty."}}},
             NumberOption<Crown>{"ripe", &Crown::ripe, 2, 9, "the count that is harvested"});
  EXPECT_NO_THROW(check_conformance(crown));
  const Variant variant(crown);
  EXPECT_THAT(variant.describe().back(), testing::EndsWith("row. Half is plenty."));
  EXPECT_EQ(variant.with("ripe=07").name(), "crown:ripe=7");
  EXPECT_THAT(error_of([&] { static_cast<void>(variant.with("ripe=10")); }),
              HasSubstr("from 2 to 9"));
  Game game(variant);
  game.play("A-");
  EXPECT_EQ(to_string(game.position()), "0-2-2-2-2-2-3k-3-0-0-N");
  game.undo();
  game.play("A-^");
  EXPECT_EQ(game.position().store(Side::south), 3);
}

struct TakeFacingOffTheBoard {
  static constexpr Axis axis = Axis::capture;
  static Capture capture(const Board& board, Landing landing) {
    return board.front_rows().contains(landing.place)
               ? Capture::take(board.facing(landing.place) & board.filled(), "")
               : Capture::none();
  }
  static std::string describe() { return {}; }
};

TEST(OutsideHooks, FourRowsMayBeWonOnStores) {
  EXPECT_NO_THROW(check_conformance(
      define(Rules<OwnRing, Relay, TakeFacingOffTheBoard, AtLeastTwo, MustEnd, MajorityWins>{},
             {.name = "own", .size = {6, 2}})));
}

}  // namespace

}  // namespace mancala::test
