#include <filesystem>
#include <regex>
#include <string>

#include <mancala/game/record.hpp>

#include "harness/program.hpp"
#include "text/text.hpp"

namespace mancala::test {
namespace {

/// Later releases may add fields to an object and items to a list.
bool holds(const Json& now, const Json& then, bool values_too) {
  if (then.is_object()) {
    return std::ranges::all_of(then.get_ref<const Json::object_t&>(), [&](const auto& item) {
      return now.contains(item.first) && holds(now[item.first], item.second, values_too);
    });
  }
  if (then.is_array()) {
    return now.is_array() && std::ranges::all_of(then, [&](const Json& old) {
             return (now.empty() && !values_too) || std::ranges::any_of(now, [&](const Json& each) {
                      return holds(each, old, values_too);
                    });
           });
  }
  const bool same_type = now.type() == then.type() || (now.is_number() && then.is_number());
  return values_too ? now == then : same_type || now.is_null() || then.is_null();
}

class Release : public Program {
 protected:
  void unpack(const std::string& version) const {
    std::filesystem::copy(source_file("tests/releases/" + version), scratch.path(),
                          std::filesystem::copy_options::recursive);
  }

  [[nodiscard]] std::vector<std::string> lines_of(const std::string& file) const {
    const std::string text = contents(scratch / file);
    return support::names_of(support::split(support::trim(text), '\n'), std::identity());
  }
};

class EachRelease : public Release, public testing::WithParamInterface<std::string> {
 protected:
  EachRelease() { unpack(GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(Releases, EachRelease, testing::Values("1.0", "1.1", "1.2"));

struct FirstRelease : Release {
  FirstRelease() { unpack("1.0"); }
};
struct SecondRelease : Release {
  SecondRelease() { unpack("1.1"); }
};
struct ThirdRelease : Release {
  ThirdRelease() { unpack("1.2"); }
};

TEST_P(EachRelease, EveryFlagIsStillTaken) {
  const auto commands = lines_of("flags.txt");
  ASSERT_GE(commands.size(), 19);
  for (const std::string& command : commands) {
    EXPECT_EQ(run(command).status, 0) << command;
  }
}

TEST_P(EachRelease, EveryCommandStillGivesItsJson) {
  const auto lines = lines_of("commands.jsonl");
  ASSERT_GE(lines.size(), 32);
  for (const std::string& line : lines) {
    // The rules of a stored game are the same, but its tie is no longer the default one.
    const Json then =
        Json::parse(line.starts_with(R"({"run": "replay)")
                        ? std::regex_replace(line, std::regex(R"x("(congkak:pits=5,seeds=4)")x"),
                                             R"("$1,tie=south")")
                        : line);
    const Json now = json(then["run"]);
    for (const std::string key : {"same", "alike"}) {
      EXPECT_TRUE(!then.contains(key) || holds(now, then[key], key == "same"))
          << line << "\nnow gives " << now;
    }
  }
  const Json sample{{"game", 1},   {"position", ""},  {"turn", ""}, {"legal", {""}},
                    {"move", "A"}, {"opening", true}, {"value", 0}, {"margin", 0}};
  EXPECT_TRUE(holds(Json::parse(lines_of("new.jsonl").back()), sample, false));
}

TEST_F(FirstRelease, ItsRoundsHistoryAndLessonsOpenWhole) {
  const Finished resumed = run("continue --data-dir family", "redo\nmoves\n");
  EXPECT_THAT(resumed.out, testing::AllOf(HasSubstr("Ama against Easy, round 5 of 5"),
                                          Not(HasSubstr("nothing to redo"))));
  EXPECT_THAT(run("--data-dir family", "p\n").out,
              testing::AllOf(HasSubstr("Zo\u00EB won 31-17"), HasSubstr("Oware: You against")));
  EXPECT_THAT(run("learn kalah --data-dir family").out, testing::ContainsRegex("Sowing +Done"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "family/damaged"));
}

TEST_F(FirstRelease, ItsSaveWithATagInACommentOpensWhole) {
  EXPECT_EQ(run("continue --data-dir club", "save again.ogn\n").status, 0);
  const Json again = json("replay again.ogn");
  EXPECT_EQ(again["moves"], Json({"G", "b", "C"}));
  EXPECT_EQ(again["comments"], json("replay typed.ogn")["comments"]);
}

TEST_F(FirstRelease, ItsRecordsAndOursAreOneVariant) {
  EXPECT_EQ(run("match kalah medium easy --games 4 --seed 2 --records new.ogn").status, 0);
  const Json both = json("standings match.ogn new.ogn");
  EXPECT_EQ(both["games"], 10);
  EXPECT_EQ(both["other_pairings"], Json::array());
}

TEST_F(SecondRelease, ItsSavesAndSettingsOpenWhole) {
  const Finished resumed = run("continue --data-dir family", "redo\n");
  EXPECT_THAT(resumed.out, testing::AllOf(HasSubstr("South against Aminah, round 1 of 3"),
                                          Not(HasSubstr("nothing to redo"))));
  EXPECT_THAT(run("--data-dir family", "p\n").out,
              testing::AllOf(HasSubstr("Level 3 won"), HasSubstr("Kalah: ")));
  EXPECT_THAT(run("--data-dir family", "3\n\nh\n").out, HasSubstr("South moves"));
  EXPECT_THAT(run("continue --data-dir club").out, HasSubstr("\u04D8\u0441\u0435\u043B"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "family/damaged"));
}

TEST_F(SecondRelease, ItsFittedWeightsAreStillUsed) {
  EXPECT_NE(json("analyse congkak --depth 1 --data-dir family")["moves"],
            json("analyse congkak --depth 1")["moves"]);
}

void expect_ending(const Record& record, const std::string& position, const std::string& winner) {
  constexpr std::array winners{"south", "north", "draw"};
  const Game game = record.game();
  EXPECT_THAT(record.warnings, testing::IsEmpty());
  EXPECT_EQ(to_string(game.position()), position);
  const auto result = game.is_over() ? game.winner() : record.declared_winner();
  EXPECT_EQ(winners.at(static_cast<std::size_t>(result.value())), winner);
}

TEST_F(ThirdRelease, EveryGameKeepsTheRulesThatItWasPlayedUnderEvenWhenSavedAgain) {
  const auto rows = rows_of("../releases/1.2/endings.tsv");
  ASSERT_EQ(rows.size(), 81);
  std::map<std::string, std::vector<Record>> files;
  for (const std::string name : {"every-game.ogn", "game-files.ogn"}) {
    files[name] = read_records(contents(scratch / name), catalog());
  }
  for (const auto& row : rows) {
    const Record& record = files[row[0]].at(std::stoul(row[1]) - 1);
    SCOPED_TRACE(record.variant.name());
    expect_ending(record, row[2], row[3]);
    expect_ending(read_records(to_string(record), catalog()).front(), row[2], row[3]);
  }
}

TEST_F(ThirdRelease, ItsGameFilesSavesAndWeightsOpenWhole) {
  const Finished resumed = run("continue --data-dir family", "save again.ogn\n");
  EXPECT_EQ(resumed.err, "");
  EXPECT_EQ(json("replay again.ogn")["score"], Json({10, 6}));
  EXPECT_THAT(run("--data-dir family", "p\n").out, HasSubstr("Grandma's game"));
  EXPECT_THAT(run("rules grandma --data-dir family").out, HasSubstr("feed a hungry player"));
  EXPECT_EQ(run("show uncle --data-dir family").status, 0);
  EXPECT_NE(json("analyse halusa --depth 1 --data-dir family")["moves"],
            json("analyse halusa --depth 1")["moves"]);
  EXPECT_FALSE(std::filesystem::exists(scratch / "family/damaged"));
}

}  // namespace
}  // namespace mancala::test
