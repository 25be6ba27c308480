#include <fmt/format.h>

#include <mancala/runner.hpp>

#include "contests/records_file.hpp"
#include "harness/harness.hpp"
#include "harness/program.hpp"
#include "text/text.hpp"

namespace mancala::test {
namespace {

using Match = Program;

Json without_run_details(Json json) {
  for (const char* const field : {"seconds", "seed", "other_pairings", "names", "mean_move_ms"}) {
    json.erase(field);
  }
  return json;
}

TEST_F(Match, TheLevelsAreFarApart) {
  for (const auto& [variant, least_for_hard] :
       {std::pair("kalah", 0.9), {"oware", 0.95}, {"congkak", 0.75}}) {
    EXPECT_GE(json(fmt::format("match {} medium easy --games 1000", variant))["score"], 0.9)
        << variant;
    EXPECT_GE(json(fmt::format("match {} hard medium --games 100 --nodes 1000", variant))["score"],
              least_for_hard)
        << variant;
  }
}

TEST_F(Match, HardOutplaysMediumOnFourRows) {
  // In Hus, four random moves settle half of all games whoever plays on.
  for (const std::string variant :
       {"bao --games 100", "omweso --games 400", "hus --games 100 --opening 2"}) {
    EXPECT_GE(json("match " + variant + " hard medium --nodes 2000 --jobs 2")["score"], 0.85)
        << variant;
  }
}

TEST_F(Match, TheLadderRisesAndRepeats) {
  for (int level = 2; level <= 5; ++level) {
    const std::string match =
        fmt::format("match oware level:{} level:{} --games 100", level, level - 1);
    const Json result = without_run_details(json(match));
    EXPECT_GT(result["score"], 0.55) << level;
    EXPECT_EQ(without_run_details(json(match + " --jobs 2")), result);
  }
  EXPECT_THAT(run("match oware level:11 easy").err, testing::HasSubstr("1 to 10"));
}

TEST_F(Match, AGameThatReachesTheLimitIsADraw) {
  const Json result = json("match omweso easy easy --games 4 --max-moves 6 --records games.ogn");
  EXPECT_EQ(result["draws"], 4);
  EXPECT_EQ(result["forfeits"], 0);
  EXPECT_EQ(without_run_details(json("standings games.ogn")), without_run_details(result));
}

TEST_F(Match, JobsAndShardsPlayTheSameGames) {
  const std::string match =
      "match congkak:pits=4,seeds=3 hard medium --games 21 --nodes 200 --seed 7";
  const Json whole = without_run_details(json(match));
  EXPECT_EQ(whole["games"], 21);
  EXPECT_EQ(without_run_details(json(match + " --jobs 3")), whole);
  const Finished shards = shell("parallel --will-cite mancala " + match +
                                " --shard {}/3 --records part-{}.ogn ::: 1 2 3");
  EXPECT_EQ(shards.status, 0) << shards.err;
  EXPECT_EQ(without_run_details(json("standings part-*.ogn")), whole);
  const Finished twice = run("standings part-*.ogn part-2.ogn");
  EXPECT_EQ(twice.status, 2);
  EXPECT_THAT(twice.err, HasSubstr("given twice"));
}

TEST_F(Match, AnInterruptLosesNoFinishedGame) {
  const Finished finished = shell(
      "env --default-signal=INT "
      "mancala match oware hard easy --nodes 500 --games 1000000 --records games.ogn --json & "
      "until [ -s games.ogn ]; do sleep 0.05; done; kill -INT $!; wait $!");
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(json("standings games.ogn")["games"], Json::parse(finished.out)["games"]);
}

/// Prints the state of each process in the file `children` that outlives ten seconds.
constexpr const char* await_the_children =
    "timeout 10 sh -c 'for id in $(cat children); do "
    "while grep -qsE \"^State:.[RS]\" /proc/$id/status; do sleep 0.01; done; done'; "
    "for id in $(cat children); do grep -sE '^State:.[RS]' /proc/$id/status; done";

TEST_F(Match, SamplesHaveALineForEachMove) {
  const Json result = json("match kalah hard hard --nodes 100 --games 1 --samples moves.jsonl");
  const std::string text = contents(scratch / "moves.jsonl");
  const auto lines = support::split(support::trim(text), '\n');
  EXPECT_EQ(lines.size(), result["mean_length"]);
  EXPECT_EQ(Json::parse(lines.front())["margin"], result["mean_south_margin"]);
  const Json last = Json::parse(lines.back());
  EXPECT_EQ(last["value"], last["margin"]);
  EXPECT_THAT(last["legal"], testing::Contains(last["move"]));
}

TEST_F(Match, AnEngineThatMisbehavesLosesAndLeavesNoProcess) {
  for (const auto& [fault, reason] : {std::pair("crash", "out of cheese"),
                                      {"hang", "hung"},
                                      {"flood", "flooded"},
                                      {"illegal", "illegal move 'Z'"}}) {
    const Json result =
        json(fmt::format("match oware 'uci:sh \"{}\" {}' easy --games 2 --time 10 --records {}.ogn",
                         source_file("tests/frontends/cli/mock_engine.sh").string(), fault, fault));
    EXPECT_EQ(result["losses"], 2);
    EXPECT_THAT(
        json(fmt::format("replay {}.ogn", fault))[1]["tags"]["Termination"].get<std::string>(),
        HasSubstr(reason));
  }
  EXPECT_EQ(shell("wc -l <children").out, "8\n");
  EXPECT_EQ(shell(await_the_children).out, "");
}

TEST_F(Match, AnEngineThatCannotPlayStopsTheRun) {
  const Finished dead = run("match oware easy uci:/bin/false --sprt 0,10");
  EXPECT_EQ(dead.status, 2);
  EXPECT_EQ(dead.out, "");
  EXPECT_THAT(dead.err, HasSubstr("cannot run the engine '/bin/false'"));
  write_file(scratch / "plain.sh",
             "while read -r word rest; do case $word in uci) echo \"$1\"; echo uciok;; isready) "
             "echo readyok;; esac; done </dev/stdin");
  for (const std::string option :
       {"", R"("option name Variant type combo default oware var oware")"}) {
    EXPECT_THAT(run("match kalah easy 'uci:sh plain.sh " + option + "'").err,
                HasSubstr("does not say that it plays kalah"));
  }
}

TEST_F(Match, BeingSuspendedCostsNobodyAGame) {
  write_file(scratch / "pause.sh",
             "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; "
             "go) kill -STOP $PPID; sleep 0.1; echo bestmove A; sleep 2.4; kill -CONT $PPID;; "
             "esac; done </dev/stdin");
  for (const std::string limit : {"--time 10", "--clock 2"}) {
    EXPECT_EQ(json("match oware 'uci:sh pause.sh' easy --games 1 --opening 0 --max-moves 1 " +
                   limit)["forfeits"],
              0);
  }
}

TEST_F(Match, ACommandNeverReachesAShell) {
  EXPECT_EQ(run("match kalah 'uci:echo $(touch one); touch two' easy --games 1").status, 2);
  EXPECT_EQ(shell("ls").out, "");
}

TEST_F(Match, ThePythonBotAndOurOwnEnginePlayEveryKindOfGame) {
  for (const std::string variant : {"congkak:pits=4", "togyzqumalaq:pits=4,seeds=4", "bao",
                                    "ali-guli-mane", "kalah:pie=move"}) {
    const Json result = json(fmt::format(
        "match {} 'uci:mancala uci' 'uci:python3 \"{}\"' --games 4 --depth 4 --opening 0", variant,
        source_file("docs/examples/bot.py").string()));
    EXPECT_EQ(result["players"][0], "uci:mancala uci (depth=4)");
    EXPECT_EQ(result["games"], 4);
    EXPECT_EQ(result["forfeits"], 0);
  }
}

TEST_F(Match, AFullDiskLeavesWholeGamesAndAResult) {
  for (const std::string flag : {"--records", "--samples"}) {
    const Finished finished =
        shell("rm -f out; ulimit -f 41; mancala match kalah easy easy --json " + flag + " out");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("File too large"));
    EXPECT_GT(Json::parse(finished.out)["games"], 0);
    EXPECT_THAT(contents(scratch / "out"), testing::EndsWith(flag == "--records" ? "\n\n" : "}\n"));
  }
}

TEST_F(Match, ALastGameThatIsCutAnywhereIsNotCounted) {
  EXPECT_EQ(run("match kalah:pits=2 easy easy --games 2 --records games.ogn").status, 0);
  const std::string whole = contents(scratch / "games.ogn");
  const std::size_t second = whole.rfind("[Variant");
  for (std::size_t length = second + 1; length < whole.size() - 2; ++length) {
    ASSERT_EQ(runner::length_of_whole_games(std::string_view(whole).substr(0, length)), second)
        << length;
  }
  write_file(scratch / "games.ogn", whole.substr(0, whole.size() - 3));
  const Finished finished = run("standings games.ogn");
  EXPECT_THAT(finished.out, HasSubstr("1 game"));
  EXPECT_THAT(finished.err, HasSubstr("cut short"));
}

TEST_F(Match, GamesPlayedAgainWithThePlayersExchangedCountOnce) {
  EXPECT_EQ(run("match kalah hard:depth=2 hard:depth=3 --games 6 --records one.ogn").status, 0);
  EXPECT_EQ(run("match kalah hard:depth=3 hard:depth=2 --games 8 --records two.ogn").status, 0);
  EXPECT_EQ(json("standings one.ogn two.ogn")["games"], 8);
}

TEST_F(Match, WarningsNeverLandInTheRecords) {
  EXPECT_EQ(
      run(fmt::format("match kalah 'uci:sh \"{}\" crash' easy --games 2 --records games.ogn 2>&-",
                      source_file("tests/frontends/cli/mock_engine.sh").string()))
          .status,
      0);
  EXPECT_THAT(contents(scratch / "games.ogn"), Not(HasSubstr("mancala: ")));
}

TEST_F(Match, AnEnginesChildrenGoWithAnySignalThatEndsUs) {
  for (const std::string signal : {"QUIT", "USR1", "ABRT"}) {
    EXPECT_EQ(
        shell(fmt::format("rm -f children; ulimit -c 0; env --default-signal mancala match oware "
                          "'uci:sh \"{}\" hang' easy --depth 1 & "
                          "until [ -s children ]; do sleep 0.05; done; kill -{} $!; wait; {}",
                          source_file("tests/frontends/cli/mock_engine.sh").string(), signal,
                          await_the_children))
            .out,
        "")
        << signal;
  }
}

TEST(Standings, TheIntervalRespectsThePairing) {
  // Both score a half, but only the first has pairs whose two games cancel out.
  Standings opening_decides;
  Standings player_decides;
  for (std::uint64_t game = 0; game < 200; ++game) {
    const Side side = sides[game % 2];
    opening_decides.add({game / 2, side, Winner::south});
    player_decides.add({game / 2, side, win_for(game % 4 < 2 ? side : other(side))});
  }
  EXPECT_EQ(opening_decides.score().value, 0.5);
  EXPECT_NEAR(opening_decides.score().high, 0.514, 0.001);
  EXPECT_NEAR(player_decides.score().high, 0.597, 0.001);
  EXPECT_EQ(opening_decides.south_score().value, 1);
  EXPECT_NEAR(elo_of(0.75), 190.85, 0.01);
}

TEST_F(Match, HardLearnsBeforeATimedRunAndKeepsTheSameWeightsForTheNext) {
  const auto weights = [&] { return shell("cat cache/mancala/*.weights").out; };
  const std::string match = "match bestemshe:pits=2,seeds=2 hard easy --games 2 ";
  EXPECT_EQ(run(match + "--nodes 10").status, 0);
  EXPECT_EQ(weights(), "");
  EXPECT_EQ(run(match + "--time 1 --jobs 2").status, 0);
  const std::string learnt = weights();
  EXPECT_THAT(learnt, HasSubstr("bestemshe:pits=2,seeds=2"));
  EXPECT_EQ(shell("sed -i '5s/[0-8]/9/' cache/mancala/*.weights").status, 0);
  EXPECT_EQ(run(match + "--clock 1 --shard 1/2").status, 0);
  EXPECT_EQ(weights(), learnt);
}

}  // namespace
}  // namespace mancala::test
