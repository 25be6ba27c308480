#include "folder.hpp"
#include "harness/device.hpp"

namespace mancala::test {
namespace {

std::string my_kalah(int seeds) {
  return "name = 'my-kalah'\nbase = 'kalah'\nseeds = " + std::to_string(seeds);
}

int seeds_of_my_kalah(const Device& device) {
  return device.site.catalog().variant("my-kalah").size().seeds;
}

TEST(BrowserFiles, ABackupsGameFileNeverDisplacesYoursAndEitherCanBeUsedOrRemoved) {
  Device ours;
  Device theirs;
  ours.open("my-kalah.toml", my_kalah(3));
  theirs.open("my-kalah.toml", my_kalah(5));
  for (int time = 0; time < 2; ++time) {
    ours.open("backup.json", theirs.backup());
  }
  EXPECT_EQ(seeds_of_my_kalah(ours), 3);
  ours.visit("");
  EXPECT_FALSE(ours.control("One of your game files"));
  ours.visit("files");
  ours.press("my-kalah: another version");
  EXPECT_EQ(seeds_of_my_kalah(ours), 5);
  ours.open("my-kalah.toml", my_kalah(6));
  EXPECT_EQ(contents(ours.scratch / "games/my-kalah.toml"), my_kalah(6));
  ASSERT_EQ(web::files_in(ours.scratch / "games").size(), 3);
  ours.visit("files");
  for (int file = 0; file < 3; ++file) {
    ours.press("Delete");
  }
  EXPECT_EQ(ours.site.catalog().find("my-kalah"), nullptr);
  EXPECT_THAT(ours.shown(), HasSubstr("no game files"));
}

TEST(BrowserFiles, AGameFileThatCannotBeUsedSaysWhyAndCanBeTakenAway) {
  Device device;
  web::add_file(device.scratch / "games", "odd.toml",
                "name = 'odd'\nbase = 'oware'\nadd = ['EitherWay']");
  device.site.reload_games();
  device.visit("");
  EXPECT_TRUE(device.reply().notices.empty());
  device.press("One of your game files");
  EXPECT_THAT(device.shown(), HasSubstr("MustFeed and EitherWay"));
  device.press("odd.toml");
  EXPECT_THAT(device.reply().download.value().text, HasSubstr("name = 'odd'"));
  device.press("Delete");
  device.visit("");
  EXPECT_FALSE(device.control("One of your game files"));
}

TEST(BrowserFiles, AnOriginalOpensAsItIsBesideTheCopyThatWasChanged) {
  Device device;
  const std::string record = "[Variant \"kalah\"]\n\n1. C F *\n";
  device.open("game.ogn", record);
  device.act({screens::Verb::field, 0, "comment", "my note"});
  const std::string changed = device.reply().route;
  device.open("game.ogn", record);
  EXPECT_THAT(device.shown(), Not(HasSubstr("my note")));
  device.visit(changed);
  EXPECT_THAT(device.shown(), HasSubstr("my note"));
  device.visit("past");
  EXPECT_THAT(device.shown(),
              testing::AllOf(HasSubstr("With your changes"), HasSubstr("Unchanged")));
}

}  // namespace
}  // namespace mancala::test
