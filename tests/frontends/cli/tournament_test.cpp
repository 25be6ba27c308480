#include <map>
#include <set>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "harness/harness.hpp"
#include "harness/program.hpp"
#include "text/text.hpp"

namespace mancala::test {
namespace {

class Tournament : public Program {
 protected:
  static std::string mock(std::string_view fault) {
    return fmt::format("'uci:sh \"{}\" {}'",
                       source_file("tests/frontends/cli/mock_engine.sh").string(), fault);
  }

  static Json without_times(Json players) {
    for (Json& player : players) {
      player.erase("mean_move_ms");
    }
    return players;
  }
};

TEST_F(Tournament, RanksAlikeWhenShardedOrResumed) {
  const std::string entry =
      fmt::format("uci:python3 {}", source_file("docs/examples/bot.py").string());
  const std::string tournament =
      fmt::format("tournament kalah easy hard medium '{}' --games 20 --nodes 500", entry);
  const Json whole = json(tournament + " --records whole.ogn");
  const Json players = without_times(whole["players"]);
  EXPECT_EQ(players[0]["player"], "hard");
  EXPECT_EQ(players[0]["games"], 60);
  EXPECT_GT(players[0]["elo_low"], 0);
  EXPECT_THAT(players, testing::Contains(testing::Truly([&](const Json& each) {
                return each["player"] == entry && each["name"] == "fullest-pit";
              })));
  EXPECT_TRUE(whole["cross_table"][0][0].is_null());
  EXPECT_GT(whole["cross_table"][0][3], 0.8);

  for (const char* const shard : {"1", "2"}) {
    EXPECT_EQ(
        run(fmt::format("{0} --shard {1}/2 --jobs 2 --records part-{1}.ogn", tournament, shard))
            .status,
        0);
  }
  EXPECT_EQ(json("standings part-2.ogn part-1.ogn")["ranking"], players);

  const std::string records = contents(scratch / "whole.ogn");
  write_file(scratch / "cut.ogn", records.substr(0, records.size() / 2));
  EXPECT_EQ(without_times(json(tournament + " --records cut.ogn --resume")["players"]), players);
  EXPECT_EQ(contents(scratch / "cut.ogn").size(), records.size());
  EXPECT_THAT(run(tournament + " --records cut.ogn --resume --seed 2").err,
              HasSubstr("cannot be resumed"));
  EXPECT_THAT(run("tournament kalah easy medium EASY").err, HasSubstr("entered twice"));
}

TEST_F(Tournament, AnSprtStopsAtItsAnswer) {
  const Json gain = json("match kalah hard:depth=4 hard:depth=1 --sprt 0,20");
  EXPECT_EQ(gain["sprt"]["accepted"], "H1");
  EXPECT_LT(gain["games"], 1000);
  EXPECT_EQ(json("match kalah easy medium --sprt -10,10")["sprt"]["accepted"], "H0");
  EXPECT_TRUE(json("match kalah hard:depth=4 hard:depth=1 --sprt 0,20 --opening 0 --games 400")
                  ["sprt"]["accepted"]
                      .is_null());
  EXPECT_THAT(run("match kalah easy easy --sprt 5,0").err, HasSubstr("the smaller first"));
}

TEST_F(Tournament, AnSprtIsResumedWithMoreGamesButNotWithOtherTerms) {
  const std::string test = "match kalah medium easy --sprt 0,10 --records test.ogn --resume ";
  EXPECT_TRUE(json(test + "--games 10")["sprt"]["accepted"].is_null());
  EXPECT_THAT(run(test + "--max-moves 10").err, HasSubstr("max-moves=10"));
  EXPECT_THAT(run("match kalah easy medium --records test.ogn --resume").err,
              HasSubstr("between medium and easy, in that order"));
  EXPECT_EQ(json(test + "--games 2000")["sprt"]["accepted"], "H1");
}

TEST_F(Tournament, OneFileIsNotPutToTwoUses) {
  EXPECT_THAT(run("match kalah easy easy --records same --samples ./same").err,
              HasSubstr("--records and --samples name the same file"));
  write_file(scratch / "same", "CF\n");
  EXPECT_EQ(run("match kalah easy easy --games 2 --openings same --records same").status, 2);
  EXPECT_EQ(contents(scratch / "same"), "CF\n");
}

TEST_F(Tournament, StandingsRanksTogetherOnlyPlayersWhomGamesLink) {
  for (const char* const match :
       {"easy medium", "level:1 level:2", "level:3 level:4", "level:3 easy"}) {
    EXPECT_EQ(run(fmt::format("match kalah {} --games 2 --records all.ogn", match)).status, 0);
  }
  const Json ranking = json("standings all.ogn")["ranking"];
  EXPECT_EQ(ranking.size(), 4);
  EXPECT_THAT(ranking.dump(), Not(HasSubstr("level:1")));
}

TEST_F(Tournament, StandingsKeepsUnlikeRulesAndClocksApart) {
  const auto play = [&](const std::string& counts, const std::string& flags) {
    write_file(scratch / "mine.toml",
               "name = 'mine'\nbase = 'oware'\nChainCapture.counts = " + counts);
    EXPECT_EQ(run("match mine.toml easy medium --games 2 --records all.ogn " + flags).status, 0);
  };
  play("[2, 4]", "");
  play("[2, 4]", "--seed 2");
  play("[2, 4]", "--clock 100+1");
  play("[2, 4]", "--max-moves 9");
  play("[3, 4]", "");
  const Json table = json("standings all.ogn");
  EXPECT_EQ(table["games"], 4);
  ASSERT_EQ(table["other_pairings"].size(), 3);
  EXPECT_EQ(table["other_pairings"][0]["clock"], "100+1");
  EXPECT_NE(table["other_pairings"][2]["rules"], table["rules"]);
}

TEST_F(Tournament, GamesThatAreCutOffAreCountedAsSuch) {
  const std::string players = " oware easy medium --games 4 --max-moves 9";
  EXPECT_EQ(json("match" + players + " --records cut.ogn --samples cut.jsonl")["cut_off"], 4);
  EXPECT_THAT(contents(scratch / "cut.jsonl"), Not(testing::ContainsRegex("margin.:[-0-9]")));
  EXPECT_EQ(json("standings cut.ogn")["cut_off"], 4);
  EXPECT_EQ(json("match kalah easy easy")["cut_off"], 0);
  for (const std::string command : {"match", "tournament"}) {
    EXPECT_THAT(run(command + players).out, HasSubstr("4 of the draws did not end"));
  }
}

TEST_F(Tournament, AReviewedRecordIsNotAnnotatedTwice) {
  EXPECT_EQ(run("match kalah easy easy --games 1 --records game.ogn").status, 0);
  EXPECT_EQ(run("review game.ogn --depth 4 --output once.ogn").status, 0);
  EXPECT_EQ(run("review once.ogn --depth 4 --output twice.ogn").status, 0);
  EXPECT_THAT(contents(scratch / "once.ogn"), HasSubstr("mistake"));
  EXPECT_EQ(contents(scratch / "twice.ogn"), contents(scratch / "once.ogn"));
}

TEST_F(Tournament, AnOverrunLosesOnAClockAndIsToldOtherwise) {
  EXPECT_EQ(json("match oware " + mock("slow") +
                 " easy --clock 0.05+0.01 --games 2 --records clock.ogn")["losses"],
            2);
  EXPECT_THAT(
      contents(scratch / "clock.ogn"),
      testing::AllOf(HasSubstr("out of time"), HasSubstr("[%emt 0:00:00."), HasSubstr("Mock Bot")));
  EXPECT_THAT(contents(scratch / "heard"),
              testing::AllOf(HasSubstr("EngineTurn value south"),
                             HasSubstr("EngineTurn value north"), HasSubstr("go wtime 50 btime")));
  const std::string one_move =
      "match oware " + mock("slow") + " easy --games 1 --opening 0 --max-moves 1 ";
  EXPECT_THAT(run(one_move + "--time 10").err, HasSubstr("Mock Bot ignores its limit of 10 ms"));
  EXPECT_THAT(run(one_move + "--nodes 10").err, HasSubstr("ignore its limit of 10 nodes"));
  EXPECT_THAT(run(one_move + "--depth 1").err, HasSubstr("ignore its limit of depth 1"));
  EXPECT_THAT(contents(scratch / "heard"),
              HasSubstr("legal ABCDEF next 0-5-5-5-5-4-4-4-4-4-4-4-0-0-N,4-0-5"));
}

TEST_F(Tournament, ABotThatCannotStartForfeitsAndHarmsNoOther) {
  write_file(scratch / "typo.py", "def choose(:\n");
  const std::string tournament = "tournament kalah easy 'uci:python3 typo.py' medium --games 4";
  const Finished stopped = run(tournament);
  EXPECT_EQ(stopped.status, 2);
  EXPECT_THAT(stopped.err, testing::AllOf(HasSubstr("SyntaxError"), HasSubstr("--on-error")));
  EXPECT_THAT(run(tournament + " --on-error skip").err, HasSubstr("stop"));

  const Json table = json(tournament + " --on-error forfeit --records all.ogn");
  EXPECT_EQ(table["pairings"][1]["wins"], json("match kalah easy medium --games 4")["wins"]);
  EXPECT_EQ(table["players"][0]["forfeits"], 0);
  for (const Json& last : {table["players"][2], json("standings all.ogn")["ranking"][2]}) {
    EXPECT_EQ(last["forfeits"], 8);
    EXPECT_THAT(last["reason"], HasSubstr("SyntaxError"));
  }
  EXPECT_THAT(run(tournament + " --on-error forfeit").out,
              testing::AllOf(HasSubstr("Score  Forfeits"), HasSubstr("forfeited 8 games"),
                             HasSubstr("typo.py\", line 1")));
}

TEST_F(Tournament, AMoveThatTakesTooLongLoses) {
  const std::string match = "match oware " + mock("hang") + " easy --games 2 --records timed.ogn";
  EXPECT_EQ(json(match + " --move-ms 40")["forfeits"], 2);
  EXPECT_THAT(contents(scratch / "heard"), HasSubstr("go movetime 20"));
  EXPECT_THAT(run("standings timed.ogn").out, HasSubstr("40 ms a move"));
  EXPECT_THAT(run(match + " --move-ms 50 --resume").err, HasSubstr("move-ms=40"));
}

TEST_F(Tournament, ATimedPlayerHasAProcessorToItself) {
  write_file(scratch / "south.sh",
             "echo $$ >>started; while read -r word rest; do case $word in uci) echo uciok;; "
             "isready) echo readyok;; go) echo bestmove A;; esac; done </dev/stdin");
  write_file(scratch / "north.sh",
             "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; "
             "go) until grep -q stopped /proc/$(cat started)/status; do sleep 0.01; done; "
             "echo bestmove a;; esac; done </dev/stdin");
  EXPECT_EQ(json("match oware 'uci:sh south.sh' 'uci:sh north.sh' --games 1 --opening 0 "
                 "--max-moves 2 --move-ms 10000")["forfeits"],
            0);
  EXPECT_EQ(shell("rm started; taskset -c $(cut -d' ' -f39 /proc/self/stat) "
                  "mancala match oware 'uci:sh south.sh' easy --games 4 "
                  "--opening 1 --max-moves 1 --jobs 4 --move-ms 10000 >/dev/null; wc -l <started")
                .out,
            "1\n");
}

TEST_F(Tournament, NothingIsAddedToAFileOfAnotherKind) {
  const std::string source = "def choose(game):\n    return game.legal_moves[0]\n";
  write_file(scratch / "bot.py", source);
  for (const std::string flag : {"--records", "--samples"}) {
    EXPECT_THAT(run("match kalah easy easy --games 2 " + flag + " bot.py").err,
                HasSubstr("name another file"));
    EXPECT_EQ(contents(scratch / "bot.py"), source);
  }
}

TEST_F(Tournament, SamplesNameThePlayersAndNumberEachGameOnce) {
  const std::string tournament =
      "tournament kalah easy medium level:2 --records all.ogn --samples all.jsonl --resume ";
  const auto games_in_samples = [&] {
    const std::string text = contents(scratch / "all.jsonl");
    std::map<int, std::set<std::string>> players;
    for (const std::string_view line : support::split(support::trim(text), '\n')) {
      const Json sample = Json::parse(line);
      players[sample["game"]].insert(sample["south"].dump() + sample["north"].dump());
    }
    return players;
  };
  EXPECT_EQ(run(tournament + "--games 2").status, 0);
  const std::string whole = contents(scratch / "all.jsonl");
  write_file(scratch / "all.jsonl", whole.substr(0, whole.size() / 2));
  EXPECT_EQ(run(tournament + "--games 4").status, 0);
  EXPECT_THAT(contents(scratch / "all.jsonl"), testing::StartsWith(whole));
  const auto games = games_in_samples();
  EXPECT_THAT(games,
              testing::AllOf(testing::SizeIs(12),
                             testing::Each(testing::Pair(testing::Le(12), testing::SizeIs(1)))));
  EXPECT_THAT(games.at(4), testing::ElementsAre(R"("medium""easy")"));
}

TEST_F(Tournament, SamplesThatAreNumberedByRoundAreKeptOnResuming) {
  const std::string tournament =
      "tournament kalah easy medium level:2 --games 2 --records all.ogn --samples all.jsonl";
  ASSERT_EQ(run(tournament).status, 0);
  const std::string written = contents(scratch / "all.jsonl");
  std::string earlier;
  for (const std::string_view line : support::split(support::trim(written), '\n')) {
    Json sample = Json::parse(line);
    sample["game"] = (sample["game"].get<int>() - 1) / 3 + 1;
    sample.erase("south");
    sample.erase("north");
    earlier += sample.dump() + '\n';
  }
  write_file(scratch / "all.jsonl", earlier);
  EXPECT_EQ(run(tournament + " --resume").status, 0);
  EXPECT_EQ(contents(scratch / "all.jsonl"), earlier);
}

TEST_F(Tournament, HalfOfARepeatedPairNarrowsNoInterval) {
  const std::string match = "match kalah hard:depth=4 hard:depth=2 --opening 0 --games ";
  const auto width = [&](const char* games) {
    const Json result = json(match + games);
    return result["score_high"].get<double>() - result["score_low"].get<double>();
  };
  EXPECT_NEAR(width("201"), width("200"), 0.001);
}

TEST_F(Tournament, OpeningsComeFromAFile) {
  write_file(scratch / "lines.txt",
             "# mixed\r\nCF\r\n\r\n3 6 1\r\n1-2-3-4-5-6-1-2-3-4-5-6-3-3-N\r\n");
  EXPECT_EQ(run("match kalah easy easy --games 6 --openings lines.txt --records games.ogn").err,
            "");
  const Json games = json("replay games.ogn");
  EXPECT_EQ(games[3]["moves"][2], "a");
  EXPECT_EQ(games[4]["tags"]["FEN"], "1-2-3-4-5-6-1-2-3-4-5-6-3-3-N");
  EXPECT_THAT(run("match kalah easy easy --openings games.ogn").err,
              HasSubstr("game 1: the game is over"));
  EXPECT_THAT(run("match kalah easy easy --openings games.ogn --opening 2").err,
              HasSubstr("used again"));
  EXPECT_THAT(run("match oware easy easy --openings games.ogn --opening 2").err,
              HasSubstr("a game of kalah, not of oware"));
  write_file(scratch / "lines.txt", "CF\nCC\n");
  EXPECT_THAT(run("match kalah easy easy --openings lines.txt").err,
              HasSubstr("lines.txt, line 2"));
}

TEST_F(Tournament, SamplesMayValueEveryMove) {
  EXPECT_EQ(run("match oware hard hard --depth 2 --games 1 --opening 0 --samples moves.jsonl "
                "--all-values")
                .status,
            0);
  const Json first = Json::parse(support::split(contents(scratch / "moves.jsonl"), '\n').front());
  EXPECT_EQ(first["values"].size(), 6);
  EXPECT_EQ(first["values"][first["move"].get<std::string>()], first["value"]);
}

}  // namespace

}  // namespace mancala::test
