#include <regex>
#include <string>

#include <fmt/format.h>

#include "harness/program.hpp"
#include "text/encoding.hpp"

namespace mancala::test {
namespace {

class Resume : public Program {
 protected:
  static constexpr const char* match =
      "match kalah:pits=4 hard:depth=2 'uci:mancala uci' --depth 1 --games 4 ";

  /// Without the date, which may change while the test runs.
  [[nodiscard]] std::string undated(const std::string& file) const {
    return std::regex_replace(contents(scratch / file), std::regex(R"(\d{4}\.\d\d\.\d\d)"), "");
  }
};

TEST_F(Resume, AMatchKilledAtAnyByteGivesTheFilesOfAnUnbrokenRun) {
  ASSERT_EQ(run(std::string(match) + "--records whole.ogn --samples whole.jsonl").status, 0);
  const std::string records = contents(scratch / "whole.ogn");
  const std::string samples = contents(scratch / "whole.jsonl");
  const auto record_of = [&](std::size_t game) {
    return game > 4 ? records.size()
                    : records.rfind("[Variant", records.find(fmt::format("[Round \"{}\"]", game)));
  };
  const auto lines_of = [&](std::size_t game) {
    return std::min(samples.find(fmt::format("{{\"game\":{},", game)), samples.size());
  };
  engine::Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    // A game's record is written first, and then its samples.
    const std::size_t game = 1 + random.below(4);
    const bool in_record = trial % 2 == 0;
    const auto within = [&](const auto& start) {
      return start(game) + random.below(start(game + 1) - start(game));
    };
    write_file(scratch / "cut.ogn",
               records.substr(0, in_record ? within(record_of) : record_of(game + 1)));
    write_file(scratch / "cut.jsonl",
               samples.substr(0, in_record ? lines_of(game) : within(lines_of)));
    SCOPED_TRACE(contents(scratch / "cut.ogn"));
    ASSERT_EQ(json(std::string(match) + "--records cut.ogn --samples cut.jsonl --resume")["games"],
              4);
    ASSERT_EQ(undated("cut.ogn"), undated("whole.ogn"));
    ASSERT_EQ(contents(scratch / "cut.jsonl"), samples);
  }
}

TEST_F(Resume, AFileKeepsItsEncodingItsLineEndsAndItsComments) {
  ASSERT_EQ(run("match kalah easy medium --games 3 --records three.ogn").status, 0);
  const std::string three = contents(scratch / "three.ogn");
  for (const std::string encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
    for (const std::string& text : {three + "{ my note }", three + "; my note",
                                    three.substr(0, three.size() - 30) + " { my note }"}) {
      write_file(scratch / "games.ogn",
                 support::encoded("\uFEFF" + support::with_line_ends_of("\r\n", text), encoding));
      EXPECT_EQ(json("match kalah easy medium --games 6 --records games.ogn --resume")["games"], 6);
      const Finished counted = run("standings games.ogn");
      EXPECT_THAT(counted.out, HasSubstr("6 games"));
      EXPECT_EQ(counted.err, "");
      const support::DecodedText now(contents(scratch / "games.ogn"));
      EXPECT_EQ(now.encoding, encoding);
      EXPECT_THAT(now.text,
                  testing::AllOf(HasSubstr("my note"), Not(testing::ContainsRegex("[^\r]\n"))));
    }
  }
}

TEST_F(Resume, NoGameIsPlayedTwiceOrSpoilt) {
  const std::string first = "match kalah easy medium --games 2 --records games.ogn";
  ASSERT_EQ(run(first).status, 0);
  EXPECT_THAT(run(first).err, HasSubstr("add --resume"));
  EXPECT_THAT(shell("flock games.ogn mancala " + first + " --resume").err,
              HasSubstr("another run"));
  std::filesystem::resize_file(scratch / "games.ogn", contents(scratch / "games.ogn").size() - 20);
  EXPECT_EQ(run(first + " --seed 2").status, 0);
  EXPECT_EQ(json("standings games.ogn")["games"], 3);

  write_file(scratch / "games.ogn", "[Event \"typed\"]\n1. F { unclosed");
  EXPECT_EQ(run(first).status, 0);
  EXPECT_EQ(json("standings games.ogn")["games"], 2);
  EXPECT_THAT(contents(scratch / "games.ogn"),
              testing::StartsWith("[Event \"typed\"]\n1. F { unclosed"));
}

TEST_F(Resume, ALongerRunExtendsAShorterOne) {
  ASSERT_EQ(run("match kalah easy easy --games 10 --records short.ogn").status, 0);
  ASSERT_EQ(run("match kalah easy easy --games 4000 --records long.ogn").status, 0);
  EXPECT_THAT(undated("long.ogn"), testing::StartsWith(undated("short.ogn")));
}

TEST_F(Resume, FittedWeightsAndTablesMakeAnotherPlayer) {
  const auto player = [&](const std::string& limit) {
    return json("match kalah:pits=3 hard easy --games 1 " + limit)["players"][0];
  };
  EXPECT_EQ(player("--time 1"), "hard:time=1");
  ASSERT_EQ(run("tables build kalah:pits=3 --seeds 4").status, 0);
  EXPECT_EQ(player("--time 1"), "hard:time=1 (4-seed table)");
  ASSERT_EQ(run("fit kalah:pits=3 --positions 500 --nodes 10 --force").status, 0);
  EXPECT_THAT(player("--depth 1").get<std::string>(),
              testing::MatchesRegex(R"(hard:depth=1 \(weights [0-9a-f]{8}\))"));
}

}  // namespace
}  // namespace mancala::test
