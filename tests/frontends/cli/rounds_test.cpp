#include "harness/harness.hpp"
#include "harness/program.hpp"

namespace mancala::test {

namespace {

using Rounds = Program;
using testing::AllOf;
using testing::ContainsRegex;

TEST_F(Rounds, AnyGameIsPlayedForAPointARoundWithAlternateStarts) {
  const std::string sets = contents(data_file("forms/mangala-sets.txt"));
  const std::size_t half = sets.find('\n', sets.size() / 2) + 1;
  EXPECT_EQ(run("play mangala --north human --rounds 5", sets.substr(0, half)).status, 0);
  EXPECT_THAT(run("continue", sets.substr(half)).out,
              AllOf(ContainsRegex("2 +11 +37"), ContainsRegex("5 +23 +25"),
                    ContainsRegex("Points +3 +2"), HasSubstr("South wins the match, 3 to 2.")));
}

TEST_F(Rounds, CongkakOffersThreeKindsOfMatchAndSaysWhyItWentSo) {
  const std::string play = "play congkak:pits=3,seeds=3 --south easy --north medium --seed 1 ";
  EXPECT_THAT(run(play + "--rounds 2").out, HasSubstr("Seeds carry over from round to round"));
  EXPECT_THAT(run(play + "--rounds 2 --match fresh").out,
              AllOf(HasSubstr("Points"), Not(HasSubstr("burnt"))));
  EXPECT_THAT(run("play congkak --south easy --north medium --seed 1 --match burnt-out").out,
              AllOf(HasSubstr("too few seeds to fill one pit"), Not(HasSubstr("of 99"))));
  EXPECT_THAT(run("play kalah --match burnt").err, HasSubstr("has no burnt pits"));
  EXPECT_EQ(run("play congkak --rounds 3 --match fresh").status, 0);
  EXPECT_THAT(contents(saves() / "current.ogn"), HasSubstr("[RoundFormat \"points\"]"));
}

TEST_F(Rounds, TheLastSeedsCanBeTakenInOneStep) {
  const std::string out =
      run("play congkak --position 1-0-2-0-0-1-0-0-0-0-0-0-0-0-47-47-S", "finish\n").out;
  EXPECT_THAT(out, AllOf(HasSubstr("The last seeds are all yours."), HasSubstr("You win 51-47.")));
  EXPECT_THAT(run("play kalah", "finish\n").out, HasSubstr("There is still a game to play."));
}

TEST_F(Rounds, AFlagFallsWhileThePlayerIsSilent) {
  const auto game = start("play kalah --clock 3");
  EXPECT_THAT(await_line(*game, "running out"), HasSubstr("You are running out of time!"));
  EXPECT_THAT(await_line(*game, "ran out"), HasSubstr("You ran out of time."));
}

TEST_F(Rounds, AMatchTakesItsOwnCommandsAndNoOtherScreens) {
  const std::string out = run("play kalah --north human --clock 60", "c\n1. C+1\noptions\n").out;
  EXPECT_THAT(out, AllOf(HasSubstr("Unknown command 'options'"), Not(HasSubstr("ran out"))));
}

TEST_F(Rounds, AMoveIsToldInShortAndExplainedOnRequest) {
  const std::string out = run("play kalah --north human --moves Ea", "A\nwhy\nwhy 1\n").out;
  EXPECT_THAT(out, AllOf(HasSubstr("A: South captures 7!"), HasSubstr("across from seeds"),
                         HasSubstr("1. E  South sows 4 from E.")));
  EXPECT_THAT(run("play bao", "A6\nup\nback\n").out,
              HasSubstr("Type the number of an answer, or its first letter."));
}

TEST_F(Rounds, BaosCourseGoesByWayOfSimplerGames) {
  EXPECT_THAT(run("learn bao", "b\n").out,
              AllOf(HasSubstr(" 1  Hus: "), HasSubstr("Kujifunza: "), HasSubstr("Bao: The tax")));
  EXPECT_THAT(
      run("learn bao takasa", "A6L\n").out,
      AllOf(HasSubstr("start in your hand"), HasSubstr("You have finished 1 of 14 lessons.")));
}

TEST_F(Rounds, ThePuzzlesAskedForAreDeliveredEvenFromOneShortGame) {
  write_file(scratch / "short.txt", "C F");
  EXPECT_EQ(json("puzzles kalah --from short.txt --count 3").size(), 3);
  EXPECT_EQ(json("puzzles tihbat --count 3").size(), 3);
}

}  // namespace

}  // namespace mancala::test
