#include "harness/harness.hpp"
#include "harness/program.hpp"
#include "text/text.hpp"
#include "uci/go.hpp"

namespace mancala::test {
namespace {

using Uci = Program;

TEST_F(Uci, AnswersInTheDialect) {
  const std::string out = run("uci",
                              "uci\nsetoption name OwnBook value true\nisready\nposition startpos "
                              "moves F f B\ngo depth 3\n"
                              "position fen 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S\ngo\n")
                              .out;
  EXPECT_THAT(out, testing::ContainsRegex("uciok\nreadyok\n"));
  EXPECT_THAT(
      out,
      testing::ContainsRegex(
          "info depth 3 score cp -?[0-9]+ .* pv [a-f][A-F]+[a-f]?\nbestmove [a-f] ponder [A-F]\n"));
  EXPECT_THAT(out, testing::EndsWith("bestmove 0000\n"));
}

TEST_F(Uci, AWrongLineChangesNothing) {
  const std::string out =
      run("uci kalah",
          "position startpos moves A\nposition startpos moves CC\nposition\ngo depth x\n"
          "setoption name Variant value chess\nxyzzy\ngo depth 1\n")
          .out;
  for (const std::string words :
       {"info string move 2 ('C') is illegal", "info string write position",
        "info string depth must", "info string unknown variant", "info string unknown command"}) {
    EXPECT_THAT(out, HasSubstr(words));
  }
  EXPECT_THAT(out, testing::ContainsRegex("bestmove [a-f]"));
}

TEST_F(Uci, WordsThatItDoesNotKnowAreSkipped) {
  EXPECT_THAT(run("uci", "go depth 2 searchmoves B\n").out, HasSubstr("bestmove B"));
  for (const std::string line : {"go mate 3 depth 1", "joho go depth 1", "go movetime depth 1"}) {
    EXPECT_THAT(run("uci", line + '\n').out, testing::ContainsRegex("bestmove [A-F]")) << line;
  }
}

TEST_F(Uci, SideSaysWhoChoosesWhenBothDo) {
  EXPECT_THAT(run("uci congkak", "setoption name Side value north\ngo depth 2\n").out,
              testing::ContainsRegex("bestmove [a-g]\n"));
}

TEST_F(Uci, AnswersWhileItSearches) {
  const auto engine = start("uci");
  engine->send("setoption name Threads value 2\ngo infinite\nisready");
  EXPECT_NE(await_line(*engine, "readyok"), "");
  engine->send("stop");
  EXPECT_NE(await_line(*engine, "bestmove"), "");
  engine->send("go ponder depth 2");
  EXPECT_NE(await_line(*engine, "info depth 5"), "");
  engine->send("ponderhit");
  EXPECT_NE(await_line(*engine, "bestmove"), "");
}

TEST(Go, KeepsWellInsideItsClock) {
  const auto time = [](std::string_view line, Side side) {
    return cli::Go::parse(support::words(line))
        .limits_for(side)
        .time.value_or(Milliseconds::max())
        .count();
  };
  EXPECT_EQ(time("wtime 60000 btime 30000 binc 1000", Side::south), 2000);
  EXPECT_EQ(time("wtime 60000 btime 30000 binc 1000", Side::north), 1750);
  EXPECT_LT(time("wtime 100 winc 5000 movestogo 1", Side::south), 50);
  EXPECT_LE(time("wtime -5", Side::south), 0);
  EXPECT_LT(time("movetime 100 depth 127", Side::south), 100);
}

}  // namespace
}  // namespace mancala::test
