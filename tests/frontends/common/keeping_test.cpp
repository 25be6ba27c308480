#include <filesystem>
#include <string>

#include "files/files.hpp"
#include "harness/controller.hpp"
#include "harness/program.hpp"
#include "resources/allowance.hpp"
#include "saves/record_file.hpp"
#include "study/replay.hpp"
#include "text/encoding.hpp"

namespace mancala::test {
namespace {

namespace fs = std::filesystem;

using Keeping = Program;

constexpr std::string_view club_file =
    "Club evening\r\n\r\n[Variant \"kalah\"]\r\n1. C! F *\r\n\r\nThen came Zo\u00EB's game.\r\n\r\n"
    "[Variant \"oware\"]\r\n% exported\r\n1. F b?! { slow } 2. B ( 2. A ) f *\r\n\r\nThe end\r\n";

TEST_F(Keeping, SavingBackChangesOneGameAndKeepsTheRest) {
  for (const std::string encoding : {"UTF-8", "UTF-16BE"}) {
    write_file(scratch / "club.txt", support::encoded("\uFEFF" + std::string(club_file), encoding));
    const Archive archive = load_archive(scratch / "club.txt", catalog());
    app::RecordFile file(scratch / "club.txt", archive, 1);
    EXPECT_EQ(file.suggestion(), scratch / "club.txt");
    app::Replay replay({archive.records[1]});
    replay.go_to(1);
    for (const std::string sign : {"?", "+=", "!!"}) {
      replay.toggle_sign(sign);
      file.save(scratch / (sign == "+=" ? "copy.ogn" : "club.txt"), replay.records());
    }
    const Archive again = load_archive(scratch / "club.txt", catalog());
    EXPECT_EQ(again.encoding, encoding);
    EXPECT_THAT(again.text,
                testing::AllOf(
                    HasSubstr(std::string(club_file.substr(0, club_file.find("[Variant \"oware")))),
                    HasSubstr("% exported\r\n"), HasSubstr("1. F!! += b?!"),
                    testing::EndsWith("*\r\n\r\nThe end\r\n")));
    fs::remove(scratch / "copy.ogn");
  }
}

TEST_F(Keeping, AFileThatWasNotReadWholeOrIsReadOnlyIsLeftAlone) {
  const auto stays = [&](const std::string& text, const std::function<void()>& spoil) {
    fs::remove(scratch / "game.ogn");
    write_file(scratch / "game.ogn", text);
    const Archive archive = load_archive(scratch / "game.ogn", catalog());
    app::RecordFile file(scratch / "game.ogn", archive, 0);
    spoil();
    const std::string before = contents(scratch / "game.ogn");
    EXPECT_EQ(file.suggestion(), scratch / "game-2.ogn");
    EXPECT_THROW(file.save(scratch / "game.ogn", archive.records), std::runtime_error);
    EXPECT_EQ(contents(scratch / "game.ogn"), before);
  };
  stays(contents(data_file("records/plays-on.ogn")), [] {});
  stays(contents(data_file("records/windows-1252.ogn")), [] {});
  stays("F b", [&] { fs::permissions(scratch / "game.ogn", fs::perms::owner_read); });
  stays("F b", [&] { write_file(scratch / "game.ogn", "F b B"); });
}

TEST_F(Keeping, NotesSurviveUndoingQuittingAndAReview) {
  write_file(scratch / "club.txt", club_file);
  EXPECT_EQ(run("play --from club.txt --north human", "undo\nundo\nundo\nquit\n").status, 0);
  EXPECT_EQ(
      run("continue", "redo\nredo\nredo\nsave kept.ogn\nundo\nundo\nundo\nc\nsave other.ogn\n")
          .status,
      0);
  EXPECT_THAT(contents(scratch / "kept.ogn"), HasSubstr("1. F b?! { slow } 2. B ( 2. A ) f *"));
  EXPECT_THAT(contents(scratch / "other.ogn"),
              HasSubstr("1. F c ( 1... b?! { slow } 2. B < 2. A > f ) *"));

  write_file(scratch / "club.txt",
             std::string(club_file) +
                 R"([Variant "kalah"][FEN "1-0-0-2-0-0-0-0-0-0-4-0-20-21-S"] 1. D *)");
  EXPECT_EQ(run("review club.txt --depth 9 --output notes.ogn").status, 0);
  EXPECT_THAT(contents(scratch / "notes.ogn"),
              testing::AllOf(HasSubstr("Club evening"), HasSubstr("C+1!"), HasSubstr("b?!"),
                             HasSubstr("D? {")));
}

TEST_F(Keeping, SettingsKeepWhatIsNotOursAndTellOfDamage) {
  write_file(saves() / "settings.json",
             R"({"zebra": ["b", 2, "a", "b"], "version": 1, "finished_lessons": ["z", 7]})");
  app::Settings(saves() / "settings.json", {}).add("finished_lessons", "a");
  EXPECT_EQ(nlohmann::ordered_json::parse(contents(saves() / "settings.json")).dump(),
            R"({"zebra":["b",2,"a","b"],"version":1,"finished_lessons":["z",7,"a"]})");
  for (const std::string command : {"learn kalah", "puzzles kalah --count 1"}) {
    write_file(saves() / "settings.json", "{oops");
    EXPECT_THAT(run(command).out, HasSubstr("damaged"));
  }
}

TEST_F(Keeping, FoldersArePrivateAndAreCheckedFirst) {
  EXPECT_EQ(run("play kalah", "A\n").status, 0);
  EXPECT_EQ(fs::status(saves()).permissions(), fs::perms::owner_all);
  write_file(scratch / "cache", "");
  EXPECT_THAT(run("tables build kalah --seeds 24").err, HasSubstr("cannot make the folder"));
  EXPECT_THAT(shell("env -u HOME -u XDG_CACHE_HOME mancala tables list kalah:pits=1").out,
              Not(HasSubstr(scratch.path().string())));
}

TEST_F(Keeping, TheTightestLimitOfAControlGroupCounts) {
  write_file(scratch / "proc/self/cgroup", "0::/jobs/mine\n");
  write_file(scratch / "sys/fs/cgroup/jobs/memory.max", "1000\n");
  write_file(scratch / "sys/fs/cgroup/jobs/mine/memory.max", "max\n");
  write_file(scratch / "sys/fs/cgroup/jobs/mine/cpu.max", "150000 100000\n");
  EXPECT_EQ(engine::GroupLimits(scratch.path()).bytes, 1000);
  EXPECT_EQ(engine::GroupLimits(scratch.path()).cores, 2);
  write_file(scratch / "proc/self/cgroup", "4:memory:/docker/1\n3:cpu,cpuacct:/docker/1\n");
  write_file(scratch / "sys/fs/cgroup/memory/memory.limit_in_bytes", "500\n");
  write_file(scratch / "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(engine::GroupLimits(scratch.path()).bytes, 500);
  EXPECT_EQ(engine::GroupLimits(scratch.path()).cores, std::nullopt);
}

}  // namespace
}  // namespace mancala::test
