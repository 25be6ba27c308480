#include "harness/window.hpp"

namespace mancala::test {
namespace {

TEST_F(Window, AnotherSaveFolderIsChosenWithEnter) {
  play(game_of("kalah"));
  click("Save state");
  for (const char32_t letter : std::u32string(U"/new")) {
    press(Key::character, letter);
  }
  press(Key::enter);
  EXPECT_TRUE(std::filesystem::exists(scratch / "data/new/current.ogn"));
}

TEST_F(Window, APositionIsCopiedAndPasted) {
  play(game_of("kalah"));
  press(Key::copy);
  EXPECT_EQ(clipboard, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  clipboard = "rubbish";
  EXPECT_THAT(press(Key::paste), HasSubstr("The position has 1 field"));
  click("OK");
  clipboard = "0-0-0-0-0-3-1-1-1-1-1-2-20-18-S\n";
  press(Key::paste);
  EXPECT_THAT(click("Pit 6"), HasSubstr("North: 18 + 9 left on the board = 27"));
}

TEST_F(Window, ARecordIsSteppedThroughAndPlayedOn) {
  shell.study(app::Replay(load_archive(data_file("records/annotated.ogn"), catalog()).records), {});
  draw();
  press(Key::right);
  press(Key::right);
  EXPECT_THAT(press(Key::right), HasSubstr("A bad idea"));
  press(Key::left);
  click("Menu");
  click("Play from here");
  EXPECT_EQ(to_string(profile.autosave().own()->match.game().moves()), "Fb");
}

TEST_F(Window, AConflictEndsInAChoice) {
  play(game_of("kalah"));
  write_file(scratch / "data/current.ogn",
             app::encode_save({game_of("oware", "start", "F"), {}}, 0));
  EXPECT_THAT(click("Pit 1"), HasSubstr("Which game goes on?"));
  check_layout();
  EXPECT_THAT(click("Go on with the other game"), HasSubstr("1. F"));
  EXPECT_EQ(profile.autosave().history().size(), 1);
}

TEST_F(Window, ARecordIsOpenedReviewedImprovedAndSaved) {
  write_file(scratch / "game.txt",
             R"([Variant "kalah"][FEN "1-0-0-2-0-0-0-0-0-0-4-0-20-21-S"] 1. D *)");
  gui::open_files(shell, scratch.path());
  draw();
  press(Key::character, U'x');
  press(Key::enter);
  click("Review");
  await("The turning point");
  EXPECT_THAT(draw(), HasSubstr("better"));
  EXPECT_THAT(click("Menu"), HasSubstr("South: 1 mistake"));
  press(Key::escape);
  check_layout();
  EXPECT_THAT(click("Try again"),
              testing::AllOf(HasSubstr("Find a better move"), Not(HasSubstr("Better was"))));
  EXPECT_THROW(click("Best line"), std::logic_error);
  EXPECT_THAT(click("Pit 4"), HasSubstr("the move that was played"));
  click("Try again");
  EXPECT_THAT(click("Pit 1"), HasSubstr("Yes: that is the better move"));
  click("comment");
  press(Key::character, U'!');
  click("Menu");
  click("Save a record");
  EXPECT_THAT(press(Key::enter), HasSubstr("keep the rest"));
  press(Key::enter);
  EXPECT_THAT(contents(scratch / "game.txt"), Not(HasSubstr("{ ! }")));
  click("Replace");
  EXPECT_THAT(contents(scratch / "game.txt"),
              testing::ContainsRegex(R"(\( 1\. A[+0-9]* \{ ! \} \))"));
}

TEST_F(Window, WhatIsPastedOpensAsAGameOrAList) {
  clipboard = contents(data_file("imports/playok-two-games.txt")) + "\n[Event \"x\"]\n1. 11 *";
  EXPECT_THAT(press(Key::paste), HasSubstr("Game 3 cannot be read"));
  EXPECT_THAT(click("2. "), HasSubstr("Togyzqumalaq"));
  check_layout();
  shell.home();
  clipboard = "1-0-0-2-0-0-0-0-0-0-4-0-20-21-S";
  press(Key::paste);
  clipboard = "1 5";
  EXPECT_THAT(press(Key::paste), HasSubstr("(2 of 2)"));
}

TEST_F(Window, AnEncodingIsAskedForAndASignIsAdded) {
  write_file(scratch / "game.ogn", "[South \"\xC0\xF1\xE5\xEB\xFC\"] 1. F b *");
  gui::open_file(shell, scratch / "game.ogn");
  ASSERT_THAT(draw(), HasSubstr("spelt right"));
  EXPECT_THAT(click("WINDOWS-1251"), HasSubstr("\u0410\u0441\u0435\u043B\u044C"));
  press(Key::right);
  click("Menu");
  check_layout();
  EXPECT_THAT(click("move -"), HasSubstr("1. F??"));
}

}  // namespace
}  // namespace mancala::test
