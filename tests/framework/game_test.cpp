#include <climits>

#include <mancala/game/draft.hpp>
#include <mancala/game/summary.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

TEST(Game, UndoesAndRedoesToEitherEnd) {
  Game game = game_of("kalah", "start", "CFa");
  const Position last = game.position();
  EXPECT_FALSE(game.redo());
  while (game.undo()) {
  }
  EXPECT_EQ(game.position(), game.start());
  EXPECT_EQ(to_string(game.undone()), "CFa");
  while (game.redo()) {
  }
  EXPECT_EQ(game.position(), last);
  game.undo();
  game.play("b");
  EXPECT_TRUE(game.undone().empty());
}

TEST(Game, ForgetsAPositionThatWasUndone) {
  Game game = game_of("oware", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEe");
  EXPECT_EQ(game.events_of(12).back().why, "the position has occurred before");
  game.undo();
  game.undo();
  game.play("E");
  EXPECT_FALSE(game.is_over());
  game.play("e");
  EXPECT_EQ(game.winner(), Winner::draw);
}

TEST(Game, HasNoCapOnLength) {
  Game game = game_of("oware:pits=12,seeds=1");
  engine::Random random(1);
  // The players cooperate: they take back any move that captures or ends the game.
  for (int tries = 0; game.moves().size() <= 100'000 && tries < 1'000'000; ++tries) {
    game.play(random.pick(game.legal_moves()));
    if (game.is_over() || game.position().board().seeds_in_play() < 24) {
      for (std::size_t back = random.below(10) == 0 ? 3 : 1; back > 0; --back) {
        game.undo();
      }
    }
  }
  EXPECT_GT(game.moves().size(), 100'000);
}

TEST(Game, SaysWhichMoveIsIllegalAndWhy) {
  for (const auto& [variant, position, moves, message] : std::vector<std::array<std::string, 4>>{
           {"kalah", "start", "CC", "move 2 ('C') is illegal: pit C is empty"},
           {"togyzqumalaq:pits=2", "1-0-1-1-0-0-S", "B", "pit 2 is empty"},
           {"kalah", "start", "AB", "North is to move, and B is not North's pit"},
           {"kalah", "start", "G", "no such pit"},
           {"kalah", "0-0-0-0-0-3-1-1-1-1-1-2-20-18-S", "Fa",
            "move 2 ('a') is illegal: the game is over"},
           {"oware", "1-0-4-0-1-1-0-0-0-0-0-0-21-20-S", "A", "must feed"},
           {"kalah", "start", "C-", "no choice of direction"},
           {"kalah:pie=turn", "start", "C=", "no swap on offer"},
           {"oware:grand-slam=forbidden", "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "F",
            "leave the other row with no seeds"},
           {"bao", "start", "A7L a6R", "you must capture"},
           {"bao", "start", "A7", "it could be A7L or A7R"},
           {"bao", "start", "A5L", "from the house only if"},
           {"bao", "start", "A7L+", "offered no such choice"},
           {"bao", "start", "f3<*", "none of South's squares"},
           {"bao", "start", "C1", "a move is a pit from A1 to B8"},
           {"bao", "1-0-2-1-0-1-2-1-2-0-1-2-0-1-2-0-0-0-0-3-0-0-2-0-3-0-4-2-3-2-1-2-13-13-S", "A7R",
            "would never end"},
           {"hus", "start", "B1L", "no choice of direction"},
           {"congkak", "start", "A", "incomplete"},
           {"congkak", "start", "aA", "two letters, South's first"},
           {"congkak:pits=2", "x-1-1-1-0-0-S", "A", "pit A is out of play"}}) {
    EXPECT_THAT(error_of([&] { game_of(variant, position, moves); }), HasSubstr(message));
  }
}

TEST(Game, IsUnchangedByAWrongMove) {
  Game game = game_of("kalah", "start", "C");
  EXPECT_THROW(game.play("FaZ"), InputError);
  for (const int pit : {-1, 2, 6, 12, 16, 256}) {
    EXPECT_THROW(game.play(Move(Side::south, pit)), InputError);
  }
  EXPECT_THROW(game.play(Move::together({Side::south, 0}, {Side::north, 0})), InputError);
  EXPECT_EQ(to_string(game.moves()), "C");
}

TEST(Game, PreviewsTheEventsOfAMove) {
  const Game game = game_of("kalah", "start", "Ea");
  const Summary move = summarise(game.preview({Side::south, 0}), Side::south);
  EXPECT_EQ(move.drops, 4);
  EXPECT_EQ(move.seeds_captured(), 7);
  EXPECT_EQ(game.moves().size(), 2);
}

TEST(Game, RefusesABoardThatNoGameCouldReach) {
  const auto error = [](const std::function<void(Board&)>& spoil) {
    const Variant congkak = catalog().variant("congkak");
    Board board = congkak.start().board();
    spoil(board);
    return error_of([&] { Game(congkak, Position(board)); });
  };
  EXPECT_THAT(error([](Board& board) { board.add(Place::own(0), 206); }), HasSubstr("304 seeds"));
  EXPECT_THAT(error([](Board& board) { board.add(Place::own(9), 1); }),
              HasSubstr("beyond its rows"));
}

TEST(Game, KnowsNoPitWithAWildNumber) {
  for (const int pit : {-1, -32, 6, 12, 16, 32, 256, INT_MAX}) {
    EXPECT_EQ(game_of("kalah").why_not(Pick(Side::south, pit)), "there is no such pit") << pit;
  }
}

TEST(Game, AMoveThatEndsTheGameEarnsNothing) {
  const Game game = game_of("kalah", "0-0-0-0-0-1-1-1-1-1-1-2-20-18-S");
  EXPECT_FALSE(summarise(game.preview({Side::south, 5}), Side::south).earned_move);
}

TEST(Game, PreviewsOneHandOfAnOpeningTogether) {
  const Events events = game_of("congkak").preview_alone({Side::north, 0});
  EXPECT_TRUE(summarise(events, Side::north).earned_move);
  EXPECT_EQ(summarise(events, Side::south).drops, 0);
}

TEST(Game, AMoveWithNoDirectionGoesTheFirstLegalWay) {
  Game game = game_of("bao", "start", "A7L");
  game.play(Move(Side::north, 4));
  EXPECT_EQ(to_string(game.moves()), "A7L a5L");
}

TEST(MoveDraft, AsksForTheWayAndThenEachOfferWithTheBoardAsItThenIs) {
  const Game game =
      game_of("bao", "0-2-1-0-8h-0-3-4-0-0-0-0-0-0-0-0-6-5-2-0-8h-4-3-0-0-0-0-0-0-0-0-0-10-10-S");
  MoveDraft three(game, Spot(Side::south, 2));
  EXPECT_EQ(three.question()->offer, "");
  three.answer(1);
  EXPECT_EQ(to_string(three.move()), "A3R");

  MoveDraft eight(game, "8", Side::south);
  const auto safari = eight.question();
  EXPECT_EQ(safari->offer, "lift the house and sow on");
  EXPECT_GT(replayed(game.position(), safari->so_far).at({Side::south, 4}), 8);
  eight.answer(0);
  EXPECT_EQ(eight.question(), std::nullopt);
  EXPECT_EQ(to_string(eight.move()), "A8R+");
  EXPECT_EQ(MoveDraft(game, "A8R-", Side::south).question(), std::nullopt);
}

TEST(MoveDraft, ReachesEveryLegalMove) {
  const Game game =
      game_of("omweso", "0-1-1-2-0-1-3-1-4-4-0-0-6-0-2-7-0-0-0-1-2-0-2-2-4-0-5-5-5-0-0-6-0-0-S");
  std::vector<Move> reached;
  std::vector<MoveDraft> open;
  for (const Place pit : game.playable(Side::south)) {
    open.emplace_back(game, Spot(pit, Side::south));
  }
  while (!open.empty()) {
    const MoveDraft draft = open.back();
    open.pop_back();
    for (std::size_t answer = 0; draft.question() && answer < 2; ++answer) {
      open.emplace_back(draft).answer(answer);
    }
    reached.insert(reached.end(), draft.question() ? 0 : 1, draft.move());
  }
  EXPECT_THAT(reached, testing::UnorderedElementsAreArray(game.legal_moves()));
}

}  // namespace
}  // namespace mancala::test
