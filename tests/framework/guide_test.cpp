#include <mancala/game/narration.hpp>
#include <mancala/mancala.hpp>

#include "harness/harness.hpp"

// The policies of docs/adding/writing-a-policy.md, word for word.

namespace mancala::test::guide {
namespace {

// clang-format off
// NOLINTBEGIN(readability-named-parameter)
struct TakeFives {
  static constexpr Axis axis = Axis::capture;

  static Capture capture(const Board& board, Landing landing) {
    if (board.at(landing.place) != 5) {
      return Capture::none();
    }
    return Capture::take(landing.place, "the last seed made five");
  }

  static std::string describe() { return "If the last seed makes five, capture them."; }
};

using Fives = Rules<TallyStore, TakeFives, MajorityWins>;

struct SaveTheLargest {
  static constexpr Axis axis = Axis::legality;

  static PitSet playable(const Board& board, Route /*route*/) {
    const PitSet filled = board.filled().own();
    const PitSet small = filled - board.holding(9);
    return small.empty() ? filled : small;
  }

  static std::string_view why_not() { return "a nine must wait while you have another pit"; }
  static std::string describe() { return "You may play a nine only if you have nothing else."; }
};

struct FirstToTen {
  static constexpr Axis axis = Axis::ending;
  static constexpr bool names_winner = true;

  static Verdict verdict(const Board& board, bool can_move) {
    if (board.at(Place::opponent_store()) >= 10) {
      return Verdict::loss("the winner has ten seeds");
    }
    return can_move ? Verdict::go_on() : Verdict::draw("the player to move has no seeds");
  }

  static Verdict on_repetition() { return Verdict::draw("the position has occurred before"); }
  static std::string describe() { return "The first to capture ten seeds wins."; }
};

using Race = Rules<TallyStore, TakeFives, SaveTheLargest, FirstToTen>;

struct TakeCount {
  static constexpr Axis axis = Axis::capture;
  static constexpr bool ignores_stores = true;

  int count = 5;

  [[nodiscard]] Capture capture(const Board& board, Landing landing) const {
    if (board.at(landing.place) != count) {
      return Capture::none();
    }
    return Capture::take(landing.place, "the last seed made the count");
  }

  [[nodiscard]] std::string describe() const {
    return tr("If the last seed makes {count}, capture them.", {{"count", count}});
  }
};

Definition counts() {
  return define(Rules<TallyStore, TakeCount, MajorityWins>{}, {.name = "counts"},
                NumberOption<TakeCount>{"count", &TakeCount::count, 2, 9, "the count to take"});
}

struct Harvest {
  static constexpr Axis axis = Axis::hand;
  static constexpr char mark = 'r';

  static std::optional<NextStep> after_handful(const Board& board, const HandState& hand) {
    if (board.at(hand.place) != 3) {
      return std::nullopt;
    }
    return NextStep::bank(Capture::take(hand.place, "it holds three"))
        .then_lift(board.along(hand.place, hand.way), hand.way)
        .offered("harvest and sow on");
  }
  static std::vector<MarkInfo> marks(const Board& board) { return {{mark, "resting", board.all_pits()}}; }
  static PitSet marked_after_move(const Board&, const HandState& hand) { return hand.place; }
  static Judgement judge(const Board& before, const MoveResult& result) {
    return before.marked(mark).contains(result.hand.chosen) ? Judgement::forbid("it is resting")
                                                            : Judgement::allow();
  }
  static std::string describe() { return "You may harvest a three. The last pit rests for a move."; }
};

using Orchard = Rules<TallyStore, EitherWay, Harvest, SecondMove, MajorityWins>;
// NOLINTEND(readability-named-parameter)
// clang-format on

TEST(PolicyGuide, ItsCodeIsThisCode) {
  const std::string guide = contents(source_file("docs/adding/writing-a-policy.md"));
  const std::string code = contents(source_file("tests/framework/guide_test.cpp"));
  int examples = 0;
  for (std::size_t at = guide.find("```cpp\n"); at != std::string::npos;
       at = guide.find("```cpp\n", at + 1), ++examples) {
    EXPECT_THAT(code, HasSubstr(guide.substr(at + 7, guide.find("\n```", at) - at - 7)));
  }
  EXPECT_EQ(examples, 5);
}

TEST(PolicyGuide, ItsGamesConformAndAreToldAsItSays) {
  const Variant fives(define(Fives{}, {.name = "fives"}));
  Game game(fives, fives.position("2-4-4-4-4-4-4-4-4-4-4-4-1-1-S"));
  game.play("A");
  EXPECT_THAT(narrate(game, 1), HasSubstr("A capture of 5 from C: the last seed made five."));
  const Variant threes = Variant(counts()).with("count=3");
  EXPECT_THAT(threes.describe(), testing::Contains("If the last seed makes 3, capture them."));
  for (const Variant& variant : {threes, Variant(define(Race{}, {.name = "race"})),
                                 Variant(define(Orchard{}, {.name = "orchard"}))}) {
    EXPECT_NO_THROW(check_conformance(variant, 20)) << variant.name();
  }
}

}  // namespace
}  // namespace mancala::test::guide
