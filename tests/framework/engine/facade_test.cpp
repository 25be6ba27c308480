#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include <mancala/engine.hpp>

#include "facade/review.hpp"
#include "harness/harness.hpp"

namespace mancala::test {
namespace {

TEST(Facade, AnswersWithNoFileAndRepeats) {
  const Game game = game_of("kalah:pits=4,seeds=3", "start", "B");
  EXPECT_EQ(best_move(game, {.nodes = 100'000}),
            analyse(game, {.nodes = 100'000}, {.all_moves = false}).lines.front().move);
  EXPECT_EQ(solve(game_of("kalah:pits=4,seeds=3")).south_margin, 6);
  EXPECT_EQ(solve(game_of("oware"), {.time = Milliseconds(10)}).south_margin, std::nullopt);
  EXPECT_THAT(narrate(game, 1), HasSubstr("South sows 3 from B"));
  EXPECT_EQ(review(game, {.depth = 2}).remarks.size(), 1);
  EXPECT_EQ(best_move(game_of("oware"), {}).turn(), Turn::south);
  EXPECT_EQ(best_move(game_of("congkak"), {.depth = 1}).turn(), Turn::both);
}

TEST(Facade, AnEngineKeepsWhatItLearnsUntilANewGame) {
  const Game game = game_of("oware");
  Engine kept(game.variant());
  const std::uint64_t first = kept.analyse(game, {.depth = 12}).nodes;
  EXPECT_LT(kept.analyse(game, {.depth = 12}).nodes, first / 2);
  kept.new_game();
  EXPECT_EQ(kept.analyse(game, {.depth = 12}).nodes, first);
}

TEST(Facade, ThreadsOfWorkReportProgressAndStop) {
  std::stop_source stop;
  const auto halt = [&](const Analysis& so_far) {
    return so_far.depth >= 3 && stop.request_stop();
  };
  EXPECT_LT(analyse(game_of("oware"), {}, {.stop = stop.get_token(), .on_progress = halt}).depth,
            12);
  EXPECT_TRUE(review(game_of("oware", "start", "Ab"), {}, {stop.get_token()}).remarks.empty());
}

TEST(Facade, WrongUseIsAnError) {
  Engine kalah(catalog().variant("kalah"));
  EXPECT_THAT(error_of([&] { kalah.best_move(game_of("oware")); }), HasSubstr("plays kalah"));
  EXPECT_THAT(
      error_of([&] { kalah.best_move(game_of("kalah", "0-0-0-0-0-1-1-0-0-0-0-0-0-0-S", "F")); }),
      HasSubstr("game is over"));
  EXPECT_THAT(error_of([] { const Engine wrong(catalog().variant("kalah"), {.evaluation = "x"}); }),
              HasSubstr("must begin"));
}

TEST(Review, ASureWinOutranksAGuess) {
  const Move guessed(Side::south, 0);
  const Move sure(Side::south, 1);
  const Analysis analysis{{{guessed, {5}, {guessed}}, {sure, {2, true, true}, {sure}}}};
  const Remark remark = engine::remark_on(sure, Side::south, analysis, {});
  EXPECT_EQ(remark.best, sure);
  EXPECT_FALSE(remark.is_mistake);
  EXPECT_EQ(engine::remark_on(guessed, Side::south, analysis, {}).best, sure);
}

TEST(Review, TheTurningPointIsWhereTheLoserFellBehindForGood) {
  const auto turning_point = [](const std::vector<double>& values) {
    Review found{values.front()};
    for (std::size_t i = 1; i < values.size(); ++i) {
      const double change = values[i] - values[i - 1];
      const Side side = change < 0 ? Side::south : Side::north;
      found.remarks.push_back(
          {side, {side, 0}, {side, 0}, std::abs(change), values[i], false, std::abs(change) >= 2});
    }
    return engine::find_turning_point(found);
  };
  EXPECT_EQ(turning_point({-1, -5, -4, -5, -20, -20}), 0);
  EXPECT_EQ(turning_point({-1, -5, -1, -1, -9, -20}), 3);
  EXPECT_EQ(turning_point({9, 4, 3, -2, -8}), 2);
  EXPECT_EQ(turning_point({0, -1, -2}), std::nullopt);
  EXPECT_EQ(turning_point({-2, -24, 20, 6, 0, 0}), 3);
}

}  // namespace

}  // namespace mancala::test
