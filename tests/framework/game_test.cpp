#include <climits>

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
           {"kalah", "start", "AB", "North is to move, and B is not North's pit"},
           {"kalah", "start", "G", "no such pit"},
           {"kalah", "0-0-0-0-0-3-1-1-1-1-1-2-20-18-S", "Fa",
            "move 2 ('a') is illegal: the game is over"},
           {"oware", "1-0-4-0-1-1-0-0-0-0-0-0-21-20-S", "A", "must feed"},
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
  EXPECT_THROW(game.play(Move::together(0, 0)), InputError);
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
    EXPECT_EQ(game_of("kalah").why_illegal(Spot(Side::south, pit)), "there is no such pit") << pit;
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

}  // namespace
}  // namespace mancala::test
