#include <mancala/detail/hand.hpp>
#include <mancala/rules/rules.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

Board three_pits(std::string_view position) {
  return parse_position(position, 3).board();
}

/// The places in which the handful of South's pit falls, with `$` for the store.
std::string path_of(Route route, std::string_view position, int pit) {
  std::string path;
  for (detail::Hand hand(route, three_pits(position), Place::own(pit)); hand.seeds() > 0;) {
    const Place place = hand.drop();
    path += place.is_store() ? "$" : name_of({place, Side::south}, three_pits(position));
  }
  return path;
}

TEST(Route, FollowsTheStoreAndOriginPolicies) {
  constexpr std::string_view board = "0-8-0-0-0-0-0-0-S";
  EXPECT_EQ(path_of({.sows_store = SownStore::is_sown()}, board, 1), "C$abcABC");
  EXPECT_EQ(path_of({.sows_store = TallyStore::is_sown()}, board, 1), "CabcABCa");
  EXPECT_EQ(path_of({.skips_origin = SkipOrigin::is_skipped()}, board, 1), "CabcACab");
  EXPECT_EQ(path_of({.first_seed_back = FirstSeedBack::takes_first_seed()}, board, 1), "BCabcABC");
  EXPECT_EQ(path_of({.first_seed_back = true}, "0-1-0-0-0-0-0-0-S", 1), "C");
  EXPECT_EQ(path_of({.skips_closed = true}, "x-4-0-0-x-0-0-0-S", 1), "CacB");
  EXPECT_EQ(path_of({.skips_origin = true, .skips_closed = true}, "x-2-x-x-x-x-0-0-S", 1), "BB");
}

TEST(FacingPitCapture, TakesOnlyFromAnEmptyPitOfOnesOwn) {
  const Board board = three_pits("1-1-2-1-0-5-0-0-S");
  const FacingPitCapture plain;
  EXPECT_EQ(plain.capture(board, {Place::own(0)}).taken(), Place::own(0) | Place::opponent(2));
  EXPECT_EQ(plain.capture(board, {Place::own(1)}).why(), "the facing pit is empty");
  EXPECT_EQ(plain.capture(board, {Place::own(2)}).why(), "");
  EXPECT_EQ(plain.capture(board, {Place::opponent(0)}).why(), "");
  EXPECT_TRUE(FacingPitCapture{.banks_lone_seed = true}
                  .capture(board, {Place::own(1)})
                  .taken()
                  .contains(Place::own(1)));
  EXPECT_TRUE(
      FacingPitCapture{.needs_lap = true}.capture(board, {Place::own(0), false}).taken().empty());
  EXPECT_FALSE(
      FacingPitCapture{.needs_lap = true}.capture(board, {Place::own(0), true}).taken().empty());
}

TEST(ChainCapture, TakesARunButNotTheWholeRow) {
  const Landing landing{Place::opponent(1)};
  EXPECT_EQ(ChainCapture{}.capture(three_pits("0-0-2-3-2-1-0-0-S"), landing).taken(),
            Place::opponent(0) | Place::opponent(1));
  const Board slam = three_pits("0-0-2-3-2-0-0-0-S");
  EXPECT_THAT(ChainCapture{}.capture(slam, landing).why(), HasSubstr("grand slam"));
  EXPECT_EQ(ChainCapture{.allows_grand_slam = true}.capture(slam, landing).taken().size(), 2);
}

TEST(EvenCapture, NeedsSeedsInTheOtherRow) {
  const Board board = three_pits("2-0-0-4-3-x-0-0-S");
  EXPECT_EQ(EvenCapture().capture(board, {Place::opponent(0)}).taken(), PitSet(Place::opponent(0)));
  for (const Place pit : {Place::own(0), Place::opponent(1), Place::opponent(2)}) {
    EXPECT_TRUE(EvenCapture().capture(board, {pit}).taken().empty());
  }
}

TEST(ClaimCapture, KeepsToItsLimits) {
  const Board board = three_pits("x-0-0-3-3-3-0-0-S");
  EXPECT_THAT(ClaimCapture::capture(board, {Place::opponent(0)}).why(), HasSubstr("same letter"));
  EXPECT_EQ(ClaimCapture::capture(board, {Place::opponent(1)}).claimed(),
            PitSet(Place::opponent(1)));
  EXPECT_THAT(ClaimCapture::capture(board, {Place::opponent(2)}).why(), HasSubstr("last pit"));
}

TEST(Capture, CombinesWithTheReasonOfTheOneThatTakes) {
  const Capture both = Capture::refuse("no") | Capture::take(Place::own(0), "first") |
                       Capture::take(Place::own(1), "second");
  EXPECT_EQ(both.taken(), Place::own(0) | Place::own(1));
  EXPECT_EQ(both.why(), "first");
  EXPECT_EQ((Capture::none() | Capture::refuse("no")).why(), "no");
}

TEST(Laps, OnlyARelayLiftsAgain) {
  const Board board = three_pits("1-2-0-0-0-0-0-0-S");
  EXPECT_EQ(Relay().next_lift(board, {Place::own(1)}), Place::own(1));
  EXPECT_EQ(Relay().next_lift(board, {Place::own(0)}), std::nullopt);
  EXPECT_EQ(OneLap::next_lift(board, {Place::own(1)}), std::nullopt);
}

TEST(Legality, FeedingDependsOnTheRoute) {
  const Board board = three_pits("3-1-2-0-0-0-0-0-S");
  EXPECT_EQ(AnyFilledPit::playable(board, {}).size(), 3);
  EXPECT_EQ(MustFeed().playable(board, {}), Place::own(0) | Place::own(2));
  EXPECT_EQ(MustFeed().playable(board, {.sows_store = true}), PitSet(Place::own(2)));
}

TEST(Ending, EachGivesItsVerdict) {
  using Kind = Verdict::Kind;
  const Board starved = three_pits("0-0-0-1-0-0-0-0-S");
  EXPECT_EQ(SweepWhenRowEmpties{}.verdict(starved.turned(), true).kind, Kind::sweep);
  EXPECT_EQ(SweepWhenRowEmpties{.passes = true}.verdict(starved, false).kind, Kind::pass);
  EXPECT_EQ(SweepWhenRowEmpties{.passes = true}.verdict(starved.turned(), true).kind, Kind::go_on);
  EXPECT_EQ(EmptyRowTakesAll().verdict(starved, false).kind, Kind::sweep_across);
  EXPECT_EQ(MajorityWins().verdict(starved, false).kind, Kind::sweep);
  EXPECT_EQ(MajorityWins().verdict(three_pits("1-0-0-1-0-0-0-2-S"), true).kind, Kind::go_on);
  EXPECT_EQ(MajorityWins().verdict(three_pits("1-0-0-1-0-0-0-3-S"), true).kind, Kind::stop);
}

TEST(BurntPits, LayOutTheNextRound) {
  const auto after = [](std::string_view name, const std::string& stores, Turn first) {
    const Variant variant = catalog().variant(name);
    const auto next = variant.next_round(
        variant.position("0-0-0-0-0-0-0-0-0-0-0-0-0-0-" + stores + "-N"), first, first);
    return next ? to_string(*next) : "none";
  };
  EXPECT_EQ(after("congkak", "30-68", Turn::both), "x-x-x-7-7-7-7-7-7-7-7-7-7-7-2-19-S");
  EXPECT_EQ(after("congkak", "68-30", Turn::both), "7-7-7-7-7-7-7-x-x-x-7-7-7-7-19-2-N");
  EXPECT_EQ(after("congkak:next-round=winner", "30-68", Turn::both).back(), 'N');
  EXPECT_EQ(after("congkak", "49-49", Turn::both), "7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-B");
  EXPECT_EQ(after("congkak:opening=alternate", "49-49", Turn::north).back(), 'N');
  EXPECT_EQ(after("congkak", "7-91", Turn::both), "x-x-x-x-x-x-7-7-7-7-7-7-7-7-0-42-S");
  EXPECT_EQ(after("congkak", "6-92", Turn::both), "none");
}

TEST(BurntLastPits, RefillFromTheFirstPitAndTakeTurnsToStart) {
  const Variant variant = catalog().variant("pallanguzhi");
  const Position last = variant.position("0-0-0-0-0-0-0-0-0-0-0-0-0-0-33-51-S");
  EXPECT_EQ(to_string(*variant.next_round(last, Turn::south, Turn::south)),
            "6-6-6-6-6-x-x-6-6-6-6-6-6-6-3-9-N");
  EXPECT_EQ(variant.next_round(last, Turn::south, Turn::north)->turn(), Turn::south);
}

}  // namespace
}  // namespace mancala::test
