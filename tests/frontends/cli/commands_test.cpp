#include <csignal>

#include <mancala/cli.hpp>

#include "command.hpp"
#include "evaluation/network.hpp"
#include "harness/harness.hpp"
#include "harness/program.hpp"

namespace mancala::test {
namespace {

using Commands = Program;

TEST_F(Commands, ShowGivesTheFixedFields) {
  EXPECT_EQ(json("show kalah --moves EaA"),
            Json::parse(R"({"variant": "kalah", "position": "0-5-5-5-0-5-0-0-5-5-5-5-8-0-N",
      "turn": "north", "legal": ["c", "d", "e", "f"], "score": [8, 0], "over": false, "winner": null})"));
  EXPECT_EQ(json("show congkak")["turn"], "both");
  const Json over = json("show kalah --position 0-0-0-0-0-3-1-1-1-1-1-2-20-18-S --moves F");
  EXPECT_EQ(over["turn"], nullptr);
  EXPECT_EQ(over["winner"], "north");
}

TEST_F(Commands, FourRowGamesAreShownReplayedAndReviewed) {
  EXPECT_EQ(json("show bao --moves 'A7L a5R'")["score"], Json({31, 33}));
  EXPECT_THAT(run("show bao").out, testing::AllOf(HasSubstr("22 in hand"), HasSubstr("6h"),
                                                  Not(testing::ContainsRegex("[+|][^\n]{76}"))));
  write_file(scratch / "game.txt", "7L* 5R 6R* 6R*");
  EXPECT_EQ(json("replay game.txt --variant bao")["moves"], Json({"A7L", "a5R", "A6R", "a6R"}));
  EXPECT_EQ(json("review game.txt --variant bao --depth 3")["moves"].size(), 4);
  EXPECT_EQ(json("analyse kujifunza --depth 3")["moves"].size(), 16);
  EXPECT_THAT(run("uci bao", "position startpos moves A7L a5R\ngo depth 3\n").out,
              testing::ContainsRegex("bestmove A[1-8][LR]"));
}

TEST_F(Commands, TheWidestBoardIsAsciiAndFitsEightyColumns) {
  const std::string out = run("show congkak:pits=12,seeds=10").out;
  EXPECT_THAT(out, Not(testing::ContainsRegex("[^ -~\n]")));
  EXPECT_THAT(out, Not(testing::ContainsRegex("[+|][^\n]{80}")));
  EXPECT_THAT(out, HasSubstr("| South | 10 |"));
}

TEST_F(Commands, VariantsRulesAndPerftAnswer) {
  EXPECT_EQ(json("variants").size(), catalog().definitions().size());
  EXPECT_EQ(json("variants")[1]["options"][2]["values"],
            Json({"no-capture", "capture", "forbidden", "last-resort"}));
  EXPECT_THAT(run("rules congkak").out, HasSubstr("tembak"));
  EXPECT_EQ(json("perft oware 5")["nodes"], 5219);
  EXPECT_EQ(json("perft kalah 2 --divide")["divide"]["C"], 5);
  EXPECT_THAT(run("--version").out, testing::StartsWith("mancala "));
}

TEST_F(Commands, PoliciesGivesEverySettingWithItsDefaultAndMeaning) {
  for (const Json& policy : json("policies")) {
    EXPECT_NE(policy["summary"], "") << policy["name"];
    for (const Json& setting : policy["settings"]) {
      EXPECT_NE(setting["meaning"], "");
      EXPECT_NE(setting["default"], "") << policy["name"] << setting["name"];
      EXPECT_NE(setting.contains("values"), setting.contains("max"));
    }
  }
  const Json feed = json("policies mustfeed")[0];
  EXPECT_EQ(feed["question"], "legality");
  EXPECT_EQ(feed["settings"][0]["values"],
            Json({"empty-row", "by-result", "always", "if-possible"}));
  EXPECT_THAT(run("policies Realy").err, HasSubstr("did you mean 'Relay'?"));
}

TEST_F(Commands, CheckListsTheHooksThatItFound) {
  EXPECT_THAT(run("check nam-nam:pits=3").out,
              testing::ContainsRegex("CaptureInPassing +When a falling seed"));
  const Finished checked = run("check nam-nam:pits=3 --members");
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out, testing::ContainsRegex("CaptureInPassing +after_seed"));
  EXPECT_THAT(run("tables build ayoayo").err, HasSubstr("it can with majority=off"));
}

TEST_F(Commands, ASurveyFindsAWinInTheFirstTurnAndRepeats) {
  const std::string command = "survey dakon kalah:pits=3,seeds=1 kalah:pits=2,seeds=2 --games 6";
  const Json found = json(command);
  EXPECT_EQ(found, json(command + " --threads 1"));
  EXPECT_EQ(found[0]["won_in_first_turn"], true);
  EXPECT_EQ(found[0]["south_score"], 1.0);
  EXPECT_GE(found[0]["first_turn_gain"], 88);
  // Both values are published: a draw, and a loss.
  EXPECT_EQ(found[1]["proved"], "draw");
  EXPECT_EQ(found[2]["proved"], "north");
  EXPECT_EQ(found[2]["won_in_first_turn"], false);
  EXPECT_THAT(run(command).out, testing::ContainsRegex("Won in the first turn +yes +no +no"));
  EXPECT_THAT(run("survey kalah kalha").err, HasSubstr("did you mean 'kalah'"));
}

TEST_F(Commands, ASurveyShowsAGameThatOnlyASearchEnds) {
  const Json found = json("survey anywoli:form=long anywoli --games 1");
  EXPECT_GT(found[0]["median_moves_at_random"], 500);
  EXPECT_LT(found[1]["median_moves_at_random"], 250);
}

TEST_F(Commands, ASurveyCountsWhereARuleMatters) {
  const Json rules = json("survey dakon:mikul=on,pits=2,seeds=2 --games 4")[0]["rules"];
  ASSERT_EQ(rules.size(), 3);
  EXPECT_GT(rules[0]["moves"], 0) << rules[0];
  // No pit of a row of two lies between two others.
  EXPECT_EQ(rules[2], Json({{"policy", "FlankedCapture"}, {"games", 0}, {"moves", 0}}));
}

TEST_F(Commands, EachHasHelpAndIsInTheManual) {
  const std::string manual = contents(source_file("docs/scripting/commands.md"));
  for (const cli::Command& command : cli::commands()) {
    EXPECT_THAT(run(command.name + " --help").out, HasSubstr("--log-level"));
    EXPECT_THAT(manual, HasSubstr("mancala " + command.name));
    for (const cli::Flag& flag : command.flags) {
      EXPECT_THAT(manual, HasSubstr("--" + flag.name));
    }
  }
}

TEST_F(Commands, WrongInputGetsStatusTwoAndItsCause) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"shwo kalah", "did you mean 'show'"},
           {"show kalah --jsn", "did you mean '--json'"},
           {"show kalah --pos 1", "unknown flag '--pos'"},
           {"show kalah --moves --json", "--moves needs a value"},
           {"show", "VARIANT is missing"},
           {"show kalah oware", "unexpected argument 'oware'"},
           {"show kalah --moves", "--moves"},
           {"show kalah --position -1-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "negative"},
           {"perft kalah -1", "DEPTH must be a whole number"},
           {"play kalah --seed -1", "--seed must be a whole number"},
           {"play congkak --first north", "open together"},
           {"play kalah --first north --position 1", "--first cannot be used with --position"},
           {"play kalah --rounds 0", "from 1 to 99"},
           {"play kalah --north uci:no-such-program", "cannot run the engine"},
           {"replay missing.ogn", "No such file"},
           {"match kalah human easy", "computer players"},
           {"match kalah easy easy --shard 3/2", "from 1 to 2"},
           {"tables build bao", "no table"},
           {"tables list --seeds 3", "only with"},
           {"learn kalah captrue", "did you mean 'capture'"},
           {"variants --log-level loud", "unknown log level"}}) {
    const Finished finished = run(arguments);
    EXPECT_EQ(finished.status, 2) << arguments;
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "");
  }
}

TEST_F(Commands, OtherFailuresGetStatusOne) {
  EXPECT_EQ(run("continue").status, 1);
  EXPECT_EQ(run("variants >/dev/full").status, 1);
}

TEST_F(Commands, TheLogNeverReachesStandardOutput) {
  EXPECT_EQ(json("perft kalah 1 --log-level debug --log-file log.txt")["nodes"], 6);
  EXPECT_THAT(contents(scratch / "log.txt"), HasSubstr("running perft"));
}

TEST_F(Commands, ReplayKeepsNamesAsText) {
  write_file(scratch / "two.ogn", "[South \"\x1b[2J}\"] F b 0-1 [Variant \"kalah\"] C");
  EXPECT_THAT(run("replay two.ogn").out,
              testing::AllOf(HasSubstr("\\x1b[2J} sows 4"), Not(HasSubstr("\x1b"))));
  const Json games = json("replay two.ogn");
  EXPECT_EQ(games[0]["winner"], "north");
  EXPECT_EQ(games[1]["moves"], Json({"C"}));
}

TEST_F(Commands, SolveNamesTheWinnerOnceAndBeforeItHasTheMargin) {
  const std::string won = "solve kalah --memory 16 --position 6-6-6-6-6-6-6-6-6-6-6-6-80-0-S";
  const auto endless = start(won);
  EXPECT_EQ(await_line(*endless, "Proved"), "Proved: South wins.");
  EXPECT_THAT(run(won + " --time 50").out,
              testing::StartsWith("Proved: South wins.\nSouth's final margin"));
}

TEST_F(Commands, OnATerminalSolveShowsAClockAndWipesIt) {
  EXPECT_THAT(shell("NO_COLOR=1 script -qc 'mancala solve togyzqumalaq --time 1000' /dev/null").out,
              testing::AllOf(HasSubstr(" s, "), HasSubstr(" million nodes: from "),
                             HasSubstr("\r\x1b[KThe result is not proved.")));
}

TEST_F(Commands, AnalyseSolveAndReviewAgree) {
  const Json analysis = json("analyze kalah:pits=3,seeds=3 --depth 100");
  EXPECT_EQ(analysis["moves"][0]["value"], 2);
  EXPECT_EQ(analysis["moves"][0]["proved"], true);
  const Json solution = json("solve kalah:pits=3,seeds=3 --all-moves");
  EXPECT_EQ(solution["south_margin"], 2);
  EXPECT_EQ(solution["best"], analysis["best"]);
  EXPECT_THAT(run("solve congkak").out, HasSubstr("no single best move"));
  EXPECT_EQ(json("solve oware --time 20")["proved"], false);

  write_file(scratch / "game.ogn", "[Variant \"kalah:pits=3,seeds=3\"] C");
  EXPECT_EQ(json("review game.ogn --depth 100 --output notes.ogn")["moves"][0]["best"],
            analysis["best"]);
  EXPECT_THAT(contents(scratch / "notes.ogn"), HasSubstr("mistake"));
  EXPECT_EQ(run("review game.ogn --output notes.ogn").status, 2);
}

TEST_F(Commands, TablesAreBuiltSideBySideVerifiedAndCleared) {
  EXPECT_EQ(
      shell(
          "mancala tables build kalah --seeds 7 & mancala tables build kalah --seeds 7 && wait $!")
          .status,
      0);
  const Json table = json("tables verify")[0];
  EXPECT_EQ(table["seeds"], 7);
  std::filesystem::resize_file(table["file"].get<std::string>(), 5000);
  EXPECT_EQ(run("tables verify").status, 1);
  EXPECT_EQ(run("tables clear").status, 0);
  EXPECT_EQ(json("tables list"), Json::array());
}

TEST_F(Commands, AFittedEvaluationIsPickedUpOnlyIfItIsNoWorseOrForced) {
  const std::string analyse = "analyse oware --depth 1";
  const std::string fit = "fit oware --positions 1000 --nodes 1";
  const Json shipped = json(analyse)["moves"];
  EXPECT_THAT(run(fit).out, testing::ContainsRegex("it scores [0-9][.].*Hard will not use it"));
  EXPECT_EQ(json(analyse)["moves"], shipped);

  EXPECT_THAT(run(fit + " --force").out, HasSubstr("Hard will use it"));
  const Variant oware = catalog().variant("oware");
  const auto network = engine::Network::parse(
      contents(app::Folders{saves(), {}}.evaluation_file(oware)), oware.definition());
  for (const Json analysis = json(analyse); const Json& move : analysis["moves"]) {
    const Board after =
        game_of("oware", "start", move["move"].get<std::string>()).position().board();
    EXPECT_EQ(move["value"], -network.evaluate(after) / 100.0);
  }
}

TEST_F(Commands, AnOutputThatCannotBeWrittenIsRefusedBeforeTheWork) {
  write_file(scratch / "game.ogn", "F b");
  for (const std::string command : {"fit kalah --positions 999999999999 --output .",
                                    "review game.ogn --depth 200 --output missing/notes.ogn"}) {
    const Finished finished = run(command);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("cannot write"));
  }
}

TEST(RunCli, LeavesItsHostsSignalsAsTheyWere) {
  const auto hosts = [](int /*signal*/) {};
  const auto before = std::signal(SIGTERM, hosts);
  const std::array words{"mancala", "perft", "kalah", "0"};
  EXPECT_EQ(run_cli(catalog(), words.size(), words.data()), 0);
  EXPECT_EQ(std::signal(SIGTERM, before), +hosts);
  EXPECT_EQ(std::signal(SIGXFSZ, SIG_DFL), SIG_DFL);
}

TEST_F(Commands, AnInterruptThatIsIgnoredStaysIgnored) {
  EXPECT_THAT(shell("trap '' INT; mkfifo in; mancala uci <in >out & exec 3>in; echo uci >&3; "
                    "until [ -s out ]; do sleep 0.05; done; kill -INT $!; echo isready >&3; "
                    "exec 3>&-; wait; cat out")
                  .out,
              HasSubstr("readyok"));
}

// Any change to the search or to an evaluation changes this count, and should be meant to.
TEST_F(Commands, BenchCountsTheSameNodesEveryTime) {
  EXPECT_EQ(json("bench --depth 7")["nodes"], 77664);
}

TEST_F(Commands, ASpoiltNameIsNeitherStoredNorCounted) {
  write_file(scratch / "club.ogn", "[Variant \"kalah\"]\n[South \"Mu\xF1oz\"]\n1. C 1-0");
  for (const std::string command :
       {"standings club.ogn", "review club.ogn --depth 1 --output new.ogn"}) {
    EXPECT_EQ(run(command).status, 2);
    EXPECT_THAT(run(command).err, HasSubstr("--encoding"));
    EXPECT_THAT(run(command + " --encoding windows-1252").out, HasSubstr("Mu\u00F1oz"));
  }
  EXPECT_EQ(run("play --from club.ogn --north human").status, 0);
  EXPECT_THAT(contents(saves() / "current.ogn"),
              testing::AllOf(HasSubstr("1. C"), Not(HasSubstr("oz\""))));
  write_file(scratch / "mine.toml", "name = 'mine'\ntitle = 'Mu\xF1oz'\nbase = 'kalah'");
  EXPECT_THAT(run("show mine.toml").err, HasSubstr("line 2: the text's encoding"));
}

}  // namespace
}  // namespace mancala::test
