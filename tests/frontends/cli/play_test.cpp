#include <thread>

#include <fmt/format.h>

#include <mancala/game/draft.hpp>
#include <mancala/game/exercise.hpp>

#include "harness/harness.hpp"
#include "harness/program.hpp"
#include "saves/save_format.hpp"
#include "study/tutor.hpp"

namespace mancala::test {
namespace {

using Play = Program;

/// Enough lines to finish any game, since a wrong one only asks again.
std::string every_pit_in_turn() {
  std::string lines;
  for (int line = 0; line < 1000 * max_pits_a_side; ++line) {
    lines += std::to_string(line % max_pits_a_side + 1) + '\n';
  }
  return lines;
}

TEST_F(Play, ThreeEntersStartAGame) {
  const Finished finished = run("", "\n\n\nc\n");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, HasSubstr("New to these games?"));
  EXPECT_THAT(finished.out, HasSubstr("C: You go again."));
  EXPECT_THAT(run("", "\n").out, testing::AllOf(HasSubstr("Choose [Continue Kalah]"),
                                                Not(HasSubstr("New to these games?"))));
}

TEST_F(Play, EveryGameIsPlayedOutFromTheMenuAtEachLevel) {
  for (const std::string game :
       {"1", "2", "3", "m\n1", "m\n2", "m\n3", "m\n4", "m\n5", "m\n6", "m\n7", "m\n8", "m\n9"}) {
    for (const std::string level : {"easy", "medium", "level 2"}) {
      EXPECT_THAT(shell("mancala | grep -m1 Tally:",
                        fmt::format("{}\n\nlevel\n{}\n\n{}", game, level, every_pit_in_turn()))
                      .out,
                  HasSubstr("Tally: "))
          << game << level;
    }
  }
}

TEST_F(Play, HelpListsTheSwapOnlyWhereTheRulesHaveIt) {
  const auto help = [&](const std::string& variant) {
    return run("play " + variant + " --north human", "help\n").out;
  };
  EXPECT_THAT(help("kalah:pie=turn"), HasSubstr("exchange sides"));
  for (const std::string variant : {"kalah", "ali-guli-mane"}) {
    EXPECT_THAT(help(variant),
                testing::AllOf(HasSubstr("show this list"), Not(HasSubstr("exchange sides"))));
  }
}

TEST_F(Play, AMoveIsAskedForAChoiceAtATime) {
  const std::string position =
      "0-2-1-0-8h-0-3-4-0-0-0-0-0-0-0-0-6-5-2-0-8h-4-3-0-0-0-0-0-0-0-0-0-10-10-S";
  EXPECT_THAT(
      run("play bao --north human --position " + position, "5\n3\nback\na8\nyes\n3\nr\nmoves\n")
          .out,
      testing::AllOf(HasSubstr("you must capture"), HasSubstr("come in? (1 or 2"),
                     HasSubstr("A5: hand"), HasSubstr("1. A8R+ a3R")));
  EXPECT_THAT(run("play kalah:pie=move --north human", "c\nswap\nmoves\n").out,
              HasSubstr("1. C+1 =\n"));
  EXPECT_THAT(run("play ali-guli-mane --north human", "1-\n").out,
              HasSubstr("South to move (second move)"));
  EXPECT_THAT(run("play omweso:pits=2", "arrange 1 2 5 0\nmoves\n").out,
              HasSubstr("1-2-5-0-0-0-4-4-0-0-S"));
}

TEST_F(Play, MenusReplayCongkaksTie) {
  EXPECT_EQ(run("", "congkak\n\n\n").status, 0);
  EXPECT_THAT(contents(saves() / "current.ogn"), HasSubstr("tie=again"));
}

TEST_F(Play, TheMenuSetsEveryPartOfAMatch) {
  EXPECT_THAT(
      run("",
          "congkak\nfriend\nh\npits\n6\nseeds\n4\nopening\n2\nd\n3\nAma\n4\nKofi\nwho "
          "starts\n2\nrounds\n3\n\n")
          .out,
      testing::AllOf(HasSubstr("Congkak (Each row has 6 pits. A pit starts with 4 seeds."),
                     HasSubstr("Ama against Kofi, round 1 of 3"), HasSubstr("Kofi to move")));
}

TEST_F(Play, ComputersRepeatForASeedAndSaveNothing) {
  const std::string command = "play congkak --south easy --north medium --rounds 3 --seed ";
  const std::string game = run(command + "1").out;
  EXPECT_THAT(game, HasSubstr("wins the match"));
  EXPECT_EQ(run(command + "1").out, game);
  EXPECT_NE(run(command + "2").out, game);
  EXPECT_FALSE(std::filesystem::exists(saves()));
}

TEST_F(Play, AWrongLineChangesNothing) {
  const std::string out = run("play kalah --north human", "3\nC\n9\nhnit\nredo\nhint\nmoves\n").out;
  for (const std::string words : {"Pit C is empty", "no pit '9'", "did you mean 'hint'",
                                  "nothing to redo", "would fall in", "\n1. C+1\n"}) {
    EXPECT_THAT(out, HasSubstr(words));
  }
}

TEST_F(Play, SaveAsksBeforeReplacingAndARecordIsPlayedOnUntouched) {
  write_file(scratch / "game.ogn", "precious");
  EXPECT_EQ(run("play kalah --north human", "c\nf\nsave game.ogn\n\n").status, 0);
  EXPECT_EQ(contents(scratch / "game.ogn"), "precious");
  EXPECT_EQ(run("continue", "save game.ogn\ny\n").status, 0);
  const std::string record = contents(scratch / "game.ogn");
  EXPECT_THAT(run("play --from game.ogn --at 1 --north human", "a\nmoves\n").out,
              HasSubstr("1. C+1 A\n"));
  EXPECT_EQ(contents(scratch / "game.ogn"), record);
  EXPECT_THAT(run("", "p\n2\nmoves\n").out, HasSubstr("1. C+1 F+1\n"));
}

TEST_F(Play, EveryLessonCanBeTaken) {
  for (const std::string& name : game_names()) {
    std::string answers;
    for (const auto& [variant, lesson] : app::Course(catalog().variant(name), catalog()).steps) {
      for (const Exercise& exercise : lesson.exercises) {
        if (exercise.is_shown) {
          continue;
        }
        // Any offer after those that the answer accepts is declined at its question.
        answers += exercise.answer + '\n';
        const Game game = set_up(variant, exercise);
        for (MoveDraft draft(game, exercise.answer, learner(game)); draft.question();
             draft.answer(1)) {
          answers += "no\n";
        }
      }
    }
    EXPECT_THAT(run("learn " + name + " 1", answers + "y\n").out,
                testing::AllOf(HasSubstr("Play an easy game"), HasSubstr("You against Easy")));
  }
  EXPECT_THAT(run("learn kalah capture", "b\n").out, HasSubstr("Try again"));
}

TEST_F(Play, AFullDiskDoesNotStopPlayOrHarmTheSave) {
  EXPECT_EQ(run("play kalah --north human", "c\n").status, 0);
  const std::string out = shell("(ulimit -f 0; mancala continue) | cat", "f\na\n").out;
  EXPECT_THAT(out, testing::AllOf(HasSubstr("NOT SAVED"), HasSubstr("File too large"),
                                  HasSubstr("a: North")));
  EXPECT_THAT(run("continue", "moves\n").out, HasSubstr("\n1. C+1\n"));
}

TEST_F(Play, TwoProcessesOnOneSaveEndInAChoice) {
  const auto first = start("play kalah --north human");
  first->send("c");
  ASSERT_NE(await_line(*first, "C: South"), "");
  EXPECT_EQ(run("continue", "a\n").status, 0);
  first->send("b");
  ASSERT_NE(await_line(*first, "2  Go on with the other game"), "");
  first->send("2\nmoves");
  EXPECT_THAT(await_line(*first, "1. C+1"), testing::EndsWith("A"));
  EXPECT_THAT(run("", "p\n2\nmoves\n").out, HasSubstr("1. C+1 B"));
}

TEST_F(Play, AKillAtAnyMomentLeavesTheLastMoveOrTheOneBefore) {
  engine::Random random(1);
  Game game = game_of("oware:pits=9,seeds=9");
  play_randomly(game, random, 40);
  std::string script;
  for (const Move move : game.moves()) {
    script += to_string(move) + '\n';
  }
  for (int kill = 0; kill < 200; ++kill) {
    std::filesystem::remove_all(saves());
    auto process = start("play oware:pits=9,seeds=9 --north human");
    ASSERT_NE(await_line(*process, "Saved"), "");
    process->send(script);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(15'000)));
    app::Process::kill_all();
    std::size_t told = 0;
    for (std::string line; !(line = await_line(*process, ": ")).empty();) {
      told += line.substr(1, 2) == ": " ? 1U : 0U;
    }
    process.reset();
    const Game saved = app::decode_save(contents(saves() / "current.ogn"), catalog()).match.game();
    ASSERT_THAT(saved.moves().size(), testing::AnyOf(told, told + 1));
    ASSERT_EQ(saved.position(), game.position_after(saved.moves().size()));
  }
  EXPECT_THAT(run("continue").out, HasSubstr("to move"));
}

TEST_F(Play, APastGameIsSteppedThroughPlayedOnAndDeleted) {
  EXPECT_EQ(run("play kalah --north human", "c f a\nresign\nagain\n").status, 0);
  EXPECT_THAT(run("", "p\n2\n\n\nprev\nb\nmoves\nplay from here\nmoves\n").out,
              testing::AllOf(HasSubstr("After 1. F (2 of 3)"), HasSubstr("in a variation"),
                             HasSubstr("\n1. C+1 B")));
  EXPECT_THAT(run("", "p\nwon\ndelete 1\n\n").out, Not(HasSubstr("No game has those words.")));
  EXPECT_THAT(run("", "p\nwon\ndelete 1\ny\n").out, HasSubstr("No game has those words."));
}

TEST_F(Play, AGameFileThatIsInNoMenuHasItsLessonsRulesAndPuzzles) {
  write_file(scratch / "small.toml", "name = 'small'\nbase = 'oware'\npits = 4\n");
  for (const auto& [command, typed] : {std::pair("learn small.toml", "1\n"),
                                       {"", "small.toml\n\nl\n1\n"},
                                       {"puzzles small.toml", ""}}) {
    EXPECT_THAT(run(command, typed).out, HasSubstr(" or 1-4; ")) << command;
  }
}

using Practice = Program;

TEST_F(Practice, PuzzlesAreListedAndAsked) {
  const Json puzzles = json("puzzles oware --count 2 --seed 3");
  ASSERT_EQ(puzzles.size(), 2);
  EXPECT_EQ(puzzles[0]["line"][0], puzzles[0]["answer"]);
  const Json gains = json("puzzles oware --count 1 --seed 3 --kind gain");
  EXPECT_EQ(std::pair(puzzles[0]["gain"] == 0, gains[0]["gain"] > 0), std::pair(true, true));
  for (const auto& [kind, list] : {std::pair(" --kind win", puzzles), {"", gains}}) {
    EXPECT_THAT(run(std::string("puzzles oware --count 1 --seed 3") + kind,
                    list[0]["answer"].get<std::string>() + '\n')
                    .out,
                HasSubstr("Well done!"));
  }
  EXPECT_EQ(run("match kalah medium medium --games 60 --records games.ogn").status, 0);
  EXPECT_EQ(json("puzzles kalah --count 1 --from games.ogn").size(), 1);
  EXPECT_THAT(run("puzzles oware --from games.ogn").err, HasSubstr("no game of oware"));
}

TEST_F(Practice, AClockedGameTakesNumbersAndRefusesHelp) {
  EXPECT_THAT(run("play kalah --north human --clock 90+1", "3 6\nundo\nmoves\n").out,
              testing::AllOf(HasSubstr("1:30 against 1:3"),
                             HasSubstr("no help in a game with clocks"), HasSubstr("1. C+1 F+1")));
  EXPECT_THAT(run("continue", "hint\n").out, HasSubstr("no help"));
}

TEST_F(Practice, ReplayAndReviewKeepAndShowVariations) {
  write_file(scratch / "game.ogn", "[Variant \"oware\"] 1. A a ( 1... b 2. B ) 2. F *");
  EXPECT_THAT(run("replay game.ogn").out, HasSubstr("or 1... b 2. B"));
  EXPECT_THAT(run("review game.ogn --depth 2 --output notes.ogn").out, HasSubstr("or 1... b 2. B"));
  EXPECT_EQ(json("replay notes.ogn")["variations"][0]["moves"], Json({"b", "B"}));
}

TEST_F(Play, WhatTheRulesDoBeforeTheFirstMoveIsTold) {
  EXPECT_THAT(run("play congkak --north human --position 0-0-0-0-0-0-0-1-2-0-0-0-0-0-48-47-S").out,
              HasSubstr("South cannot move, and passes."));
}

}  // namespace
}  // namespace mancala::test
