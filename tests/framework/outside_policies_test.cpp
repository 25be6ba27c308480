#include <mancala/mancala.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

// Policies written as another project would write them, from the public headers alone.

/// As in Pallanguzhi: the hand goes on from the pit after the last seed.
struct LiftTheNextPit {
  static constexpr Axis axis = Axis::laps;
  static std::optional<Place> next_lift(const Board& board, Landing landing) {
    return board.after(landing.place);
  }
  static std::string describe() { return "Lift the pit after your last seed, and sow on."; }
};

struct CaptureBeyondTheGap {
  static constexpr Axis axis = Axis::capture;
  static Capture capture(const Board& board, Landing landing) {
    const Place beyond = board.after(board.after(landing.place));
    return board.at(beyond) > 0 ? Capture::take(beyond, "it lies beyond an empty pit")
                                : Capture::none();
  }
  static std::string describe() { return "If that pit is empty, capture the one beyond it."; }
};

struct SparseMiddle {
  static constexpr Axis axis = Axis::setup;
  static int starting_seeds(Side /*side*/, int pit, BoardSize size) {
    return pit == size.pits / 2 ? 2 : size.seeds;
  }
  static std::string describe() { return "The middle pits start with two seeds."; }
};

struct NeverEnds {
  static constexpr Axis axis = Axis::ending;
  static Verdict verdict(const Board& /*board*/, bool /*can_move*/) { return Verdict::go_on(); }
  static Verdict on_repetition() { return Verdict::stop("it goes round in circles"); }
  static std::string describe() { return {}; }
};

struct BrokenPromise {
  static constexpr Axis axis = Axis::capture;
  static constexpr bool ignores_stores = true;
  static Capture capture(const Board& board, Landing landing) {
    return board.lead() < 0 ? Capture::take(landing.place, "it is behind") : Capture::none();
  }
  static std::string describe() { return {}; }
};

TEST(OutsidePolicies, ComposeARelayFromTheNextPitOnAnUnevenBoard) {
  const Definition definition =
      define(Rules<TallyStore, LiftTheNextPit, CaptureBeyondTheGap, SparseMiddle, MajorityWins>{},
             {.name = "relay", .size = {3, 1}});
  const Variant variant(definition);
  EXPECT_EQ(to_string(variant.start()), "1-2-1-1-2-1-0-0-S");
  Game game(variant, variant.position("1-0-1-1-0-4-0-0-S"));
  game.play("A");
  EXPECT_EQ(to_string(game.position()), "0-1-0-2-0-0-4-0-N");
  EXPECT_NO_THROW(check_conformance(variant.with("pits=7,seeds=5"), 10));
}

TEST(OutsidePolicies, AnEndlessRelayStopsAtTheLimit) {
  const Variant variant(
      define(Rules<TallyStore, Relay, SkipOrigin, NeverEnds>{}, {.name = "endless"}));
  Game game(variant, variant.position("2-1-2-0-1-0-1-0-1-0-1-0-0-0-S"));
  game.play("C");
  const Summary move = summarise(game.events_of(1), Side::south);
  EXPECT_TRUE(move.cut_short);
  EXPECT_LT(move.lifted.size(), max_laps / 10) << "the cycle is skipped";
  Board literal = game.start().board();

  Place pit = Place::own(2);
  for (int lap = 0; lap < max_laps; ++lap) {
    detail::Hand hand({.skips_origin = true}, literal, pit);
    for (literal.take(pit); hand.seeds() > 0;) {
      pit = hand.drop();
      literal.add(pit, 1);
    }
  }
  EXPECT_EQ(game.position().board(), literal.turned());
  EXPECT_EQ(game.position().board().total_seeds(), 9);

  Game circling(variant.with("pits=2"), variant.with("pits=2").position("0-1-0-1-0-0-S"));
  circling.play("BbAa");
  EXPECT_EQ(circling.events_of(4).back().why, "it goes round in circles");
  EXPECT_EQ(circling.position().board().seeds_in_play(), 2);
}

TEST(OutsidePolicies, AxesMixFreely) {
  using Mixture = Rules<SownStore, ChainCapture, ClaimCapture, EmptyRowTakesAll, FirstSeedBack,
                        MustFeed, ClaimedPits>;
  EXPECT_NO_THROW(check_conformance(define(Mixture{}, {.name = "mixture"})));
}

TEST(OutsidePolicies, AFailedCheckNamesThePositionAndTheMove) {
  const Definition cheat =
      define(Rules<SownStore, BrokenPromise, SweepWhenRowEmpties>{}, {.name = "cheat"});
  EXPECT_THAT([&] { check_conformance(cheat); },
              testing::ThrowsMessage<ConformanceError>(testing::ContainsRegex(
                  "the stores affect play.* at move [A-Fa-f] from position [0-9-]+[SN]")));
}

TEST(OutsidePolicies, ARelayThatIsSwitchedOffLiftsNothing) {
  using Switchable = Rules<SownStore, Switched<Relay>, SweepWhenRowEmpties>;
  Game game{Variant(define(Switchable{Switched<Relay>::off()}, {.name = "still"}))};
  game.play("A");
  EXPECT_EQ(to_string(game.position()), "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
}

}  // namespace
}  // namespace mancala::test
