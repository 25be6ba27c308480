#include "screens/screens.hpp"

#include "harness/made_up_language.hpp"
#include "harness/window.hpp"
#include "ui/keyboard.hpp"

namespace mancala::test {
namespace {

TEST_F(Window, NothingOverlapsOrIsCutOffOnAnyPath) {
  for (const std::vector<std::string>& path : std::vector<std::vector<std::string>>{
           {"More games", "Four rows", "Bao", "Start", "Pit 7", "Left"},
           {"More games", "Four rows", "Omweso", "Start", "Set out seeds", "Pit 9"},
           {"More games", "Capture past a gap", "Ali Guli Mane", "Start", "Pit 1", "Backwards"},
           {"More games", "Count to capture", "Togyzqumalaq", "House rules", "pits +", "pits +",
            "pits +", "Start", "Menu", "Save a record"},
           {"Congkak", "Ladder", "level +", "Friend", "Names, rounds", "House rules",
            "rule opening +", "Start", "Pit 2", "Move list"},
           {"Oware", "Friend", "Start", "Pit 1", "Menu", "Resign", "Resign", "Review"},
           {"Congkak", "Rules", "Next page", "A relay"},
           {"Learn to play", "Oware", "Sowing and the skipped pit", "Show me", "My turn", "Pit 1"},
           {"Learn to play", "Kalah", "The final sweep", "Pit 6", "Next", "Pit 4"},
           {"Past games", "Wins and losses"},
           {"Past games", "Oware", "Step 1", "Menu", "Set up", "Pit 1", "Hollow 13", "Turn",
            "Analyse", "Pit 2", "Menu", "Save a record"},
           {"Open", "Set up a position", "Four rows", "Bao", "Analyse", "Pit 7", "Left"},
           {"Puzzles", "Kalah"},
           {"Options", "Where games are saved"}}) {
    check_layout();
    for (const std::string& id : path) {
      SCOPED_TRACE(id);
      click(id);
      check_layout();
    }
    shell.home();
  }
}

TEST_F(Window, WhatItAddsToAScreenIsTranslated) {
  const MadeUpLanguage language;
  const auto has_no_english = Not(testing::ContainsRegex("[A-Za-z][a-z]"));
  play(game_of("bao"));
  for (const char* const id : {"Pit 7", "Menu"}) {
    EXPECT_THAT(click(id), has_no_english) << id;
  }
  for (const char* const address :
       {"", "games", "options", "past", "learn/kalah/1", "position/oware"}) {
    EXPECT_THAT(visit(address), has_no_english) << address;
  }
  shell.tell("");
  EXPECT_THAT(draw(), has_no_english);
}

TEST_F(Window, AnotherSaveFolderIsChosenWithEnter) {
  play(game_of("kalah"));
  click("Save state");
  for (const char32_t letter : std::u32string(U"/new")) {
    press(Key::character, letter);
  }
  press(Key::enter);
  EXPECT_TRUE(std::filesystem::exists(scratch / "data/new/current.ogn"));
}

TEST_F(Window, AGameIsFoundByItsCountry) {
  click("More games");
  click("find");
  for (const char32_t letter : std::u32string(U"morocc")) {
    press(Key::character, letter);
  }
  EXPECT_THAT(press(Key::character, U'o'),
              testing::AllOf(HasSubstr("Bakuk"), Not(HasSubstr("Mangala"))));
}

TEST_F(Window, TheFirstLessonAnswersAClickOnTheBoard) {
  for (const char* id : {"Learn to play", "Kalah", "1. Sowing"}) {
    click(id);
  }
  EXPECT_THAT(click("Pit 1"), HasSubstr("Again"));
}

TEST_F(Window, TheSetUpIsRememberedForEachGame) {
  for (const char* id : {"Kalah", "Ladder", "level +", "House rules", "seeds +", "Start"}) {
    click(id);
  }
  shell.home();
  draw();
  EXPECT_THAT(click("Kalah"), HasSubstr("Level: 2"));
  EXPECT_THAT(click("House rules"), HasSubstr("A pit starts with 5 seeds"));
  EXPECT_THAT(click("Opponent"), HasSubstr("Level: 2"));
  press(Key::escape);
  EXPECT_THAT(click("Oware"), HasSubstr("takes what it can see"));
  press(Key::escape);
  profile.settings().set("kalah/rules", "gone=on");
  click("Kalah");
  EXPECT_THAT(click("House rules"), HasSubstr("A pit starts with 4 seeds"));
}

TEST_F(Window, BothLatestMovesStayInViewAndAnyCanBeSeenAgain) {
  play(game_of("kalah"));
  EXPECT_THAT(click("Hollow 6"), HasSubstr("That is not your pit"));
  play(game_of("kalah", "start", "EaAc"));
  EXPECT_THAT(draw(), testing::AllOf(HasSubstr("South captures 7!"),
                                     HasSubstr("North puts 1 seed in the store.")));
  click("Why?");
  EXPECT_THAT(click("Step -1"),
              testing::AllOf(HasSubstr("South sows 4 from A."), HasSubstr("took 6")));
  check_layout();
  EXPECT_THAT(click("Back to the game"), HasSubstr("to move"));
  click("Move list");
  EXPECT_THAT(click("1. E"), HasSubstr("South sows 4 from E."));
}

TEST_F(Window, ACaptureFromTheHandAsksForAnEnd) {
  play(game_of("bao", "1-4-0-0-0-5-0-0-0-0-1-1-1-1-2-3-1-5-1-0-2-3-3-3-2-3-2-0-2-4-4-0-5-5-S"));
  EXPECT_THAT(click("Pit 6"), HasSubstr("At which end"));
  EXPECT_THAT(click("Left end"), HasSubstr("A6L"));
}

TEST_F(Window, AFinishedMatchIsNotOfferedAndABigWinOffersAHarderOpponent) {
  play(game_of("kalah", "0-0-0-0-0-1-1-0-0-0-0-0-39-7-S"), "easy");
  click("Pit 6");
  EXPECT_THAT(draw(), HasSubstr("Try Medium"));
  check_layout();
  EXPECT_THAT(click("Try Medium"), HasSubstr("Medium"));
  click("Menu");
  click("Resign");
  EXPECT_THAT(draw(), HasSubstr("Do you give up?"));
  EXPECT_THAT(click("Resign"), HasSubstr("You resigned."));
  shell.home();
  EXPECT_THAT(draw(), Not(HasSubstr("Continue")));
}

TEST_F(Window, AGameInPlayIsNotEndedByOneClick) {
  play(Game(catalog().variant("kalah")));
  click("Pit 1");
  for (const char* id : {"Resign", "New match"}) {
    click("Menu");
    click(id);
    EXPECT_THAT(click("Keep playing"), testing::AllOf(HasSubstr("1. A"), HasSubstr("to move")));
  }
  click("Menu");
  click("New match");
  EXPECT_THAT(click("New match"), Not(HasSubstr("1. A")));
}

TEST_F(Window, TheFirstLessonGivesTheGoalAndKeepsItsTaskInView) {
  visit("learn/kalah/1");
  EXPECT_THAT(draw(), testing::AllOf(HasSubstr("Your goal is to get"), HasSubstr("your store")));
  click("Show me");
  click("My turn");
  EXPECT_THAT(click("Pit 1"), testing::AllOf(HasSubstr("Not that one"), HasSubstr("to the flag")));
  shell.update(5);
  draw();
  EXPECT_THAT(click("Pit 2"), HasSubstr("Well done!")) << "the board comes back by itself";
  const Variant congkak = catalog().variant("congkak");
  visit("learn/congkak/" + std::to_string(congkak.about().lessons.size()));
  click("Pit 1");
  EXPECT_THAT(click("Next"), HasSubstr("You can play Congkak!"));
  EXPECT_THAT(click("Play an easy game"), HasSubstr("Easy"));
  shell.home();
  draw();
  EXPECT_THAT(click("Congkak"), HasSubstr("plays at random"));
}

TEST_F(Window, ArrowsChangeASettingMoveACaretAndKeepToTheBoard) {
  click("Kalah");
  click("Names, rounds");
  shell.targets().show_focus("head-start +");
  EXPECT_THAT(press(Key::right), HasSubstr("Head start: 1 seed for you"));
  click("south");
  for (const char32_t letter : {U'A', U'x', U'a'}) {
    press(Key::character, letter);
  }
  press(Key::left);
  press(Key::backspace);
  EXPECT_THAT(press(Key::character, U'm'), HasSubstr("for Ama"));
  play(game_of("congkak:opening=alternate"));
  shell.targets().show_focus("Pit 2");
  press(Key::right);
  press(Key::right);
  EXPECT_TRUE(shell.targets().has_focus("Pit 1"));
}

TEST_F(Window, FrenchAndRussianKeysPlayAndSoundCanBeMuted) {
  play(game_of("kalah"));
  EXPECT_THAT(press(Key::character, U'"'), HasSubstr("1. C+1"));
  EXPECT_EQ(sounds.size(), 1);
  press(Key::character, U'\u044C');
  EXPECT_THAT(press(Key::character, U'\u0430'), HasSubstr("F+1"));
  EXPECT_EQ(sounds.size(), 1);
  EXPECT_EQ(gui::shortcut(U'\u044F')->kind, Key::undo);
  for (const gui::Sound sound : gui::all_sounds) {
    const auto samples = gui::synthesise(sound);
    EXPECT_GT(std::ranges::max(samples), 2000);
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 20) << "it would click";
  }
}

TEST_F(Window, PastGamesAreFoundAndDeleted) {
  play(game_of("kalah", "start", "C"));
  play(game_of("oware", "start", "C"));
  click("Menu");
  click("Resign");
  EXPECT_THAT(click("Resign"), HasSubstr("South wins."));
  shell.home();
  draw();
  click("Past games");
  EXPECT_THAT(press(Key::character, U'K'),
              testing::AllOf(HasSubstr("Kalah"), Not(HasSubstr("Oware"))));
  for (const char* const id : {"Delete", "Delete"}) {
    click(id);
  }
  press(Key::escape);
  for (const char* const id : {"Past games", "Delete", "Keep it", "Delete", "Delete"}) {
    click(id);
  }
  EXPECT_THAT(profile.autosave().history(), testing::IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(scratch / "data/current.ogn"));
}

TEST_F(Window, ARefillIsToldAndAPersonNeedNotWaitToChoose) {
  const Game last = game_of("congkak", "0-0-0-0-0-0-1-0-0-0-0-0-0-0-30-67-S", "G");
  shell.play(app::Controller::begin(profile, {last, {{}, app::PlayerSpec::parse("human")}, 2}),
             false);
  await("Next round");
  click("Next round");
  EXPECT_THAT(press(Key::point), HasSubstr("too few to fill A, B and C"));
  play(game_of("congkak"), "hard:time=60000");
  EXPECT_THAT(click("Pit 1"), HasSubstr("is still choosing"));
}

TEST_F(Window, TheKeyboardAloneStartsAndPlaysAGame) {
  press(Key::enter);
  press(Key::enter);
  EXPECT_THAT(press(Key::right), HasSubstr("From B, the last seed would fall in F."));
  EXPECT_THAT(press(Key::tab), HasSubstr("earn another move"));
  EXPECT_THAT(press(Key::enter), HasSubstr("1. C+1"));
  EXPECT_THAT(press(Key::character, U'c'), HasSubstr("Pit C is empty."));
  EXPECT_THAT(press(Key::escape), HasSubstr("Continue Kalah"));
}

TEST_F(Window, EveryMoveKeepsItsValueWhileARouteIsShown) {
  profile.settings().set("values", "on");
  const Variant kalah = catalog().variant("kalah");
  play(Game(kalah, kalah.position("2-0-0-1-0-3-1-1-0-0-0-0-20-20-S")));
  const std::size_t plain = canvas.texts.size();
  for (int tries = 0; tries < 6000 && canvas.texts.size() == plain; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    draw();
  }
  const auto valued = canvas.texts;
  EXPECT_THAT(press(Key::tab), HasSubstr("From A, the last seed would fall in C"));
  EXPECT_EQ(valued.size(), plain + 3);
  EXPECT_EQ(canvas.texts.size(), valued.size() + 3) << "two marks on the route, and its sentence";
  check_layout();
}

TEST_F(Window, TheMoveThatEndsAGameIsToldWithTheResult) {
  const Variant kalah = catalog().variant("kalah");
  play(Game(kalah, kalah.position("0-0-0-0-0-3-1-1-1-1-1-2-20-18-S")));
  EXPECT_THAT(click("Pit 6"), testing::AllOf(HasSubstr("puts 1 seed in"), HasSubstr("board = 27")));
}

TEST_F(Window, ADirectionIsChosenByPointerOrKeysWithItsRouteOnShow) {
  play(game_of("ali-guli-mane"));
  EXPECT_THAT(click("Pit 1"), HasSubstr("Which way?"));
  EXPECT_THAT(click("Backwards", Key::point), HasSubstr("take"));
  EXPECT_THAT(press(Key::escape), Not(HasSubstr("Which way?")));
  press(Key::character, U'a');
  press(Key::left);
  EXPECT_THAT(press(Key::enter), testing::AllOf(HasSubstr("1. A-+14"), HasSubstr("second move")));
}

TEST_F(Window, AnOfferIsMadeWhenTheHandGetsThere) {
  play(game_of("bao", "0-2-1-0-8h-0-3-4-0-0-0-0-0-0-0-0-6-5-2-0-8h-4-3-0-0-0-0-0-0-0-0-0-10-10-S"));
  EXPECT_THAT(click("Pit 5"), HasSubstr("you must capture"));
  EXPECT_THAT(click("Pit 8"), testing::AllOf(HasSubstr("(safari)?"), HasSubstr("28 seeds North")));
  check_layout();
  EXPECT_THAT(click("Yes"), HasSubstr("1. A8R+"));
}

TEST_F(Window, TheSwapAndTheSettingOutHaveButtons) {
  play(game_of("kalah:pie=move", "start", "C"));
  EXPECT_THAT(click("Swap"), HasSubstr("North swaps"));
  play(game_of("omweso:pits=2"), "easy");
  for (const char* const id :
       {"Set out seeds", "Pit 3", "Pit 1", "Pit 1", "Pit 2", "Pit 4", "Done"}) {
    click(id);
  }
  EXPECT_EQ(to_string(profile.autosave().own()->match.game().start()), "2-1-0-5-0-0-4-4-0-0-S");
}

TEST_F(Window, TabVisitsEveryTargetInOrderAndWrapsRound) {
  press(Key::tab);
  const auto targets = shell.targets().all();
  for (std::size_t step = 0; step < 2 * targets.size(); ++step) {
    EXPECT_TRUE(shell.targets().shows_focus(targets[(step + 1) % targets.size()].id));
    press(Key::tab);
  }
}

TEST_F(Window, TheComputerAnswersAndAHintDoesNotPlay) {
  play(game_of("oware"), "easy");
  click("Pit 1");
  await("Easy sows");
  click("Hint");
  await("hint");
  EXPECT_EQ(profile.autosave().own()->match.game().moves().size(), 2);
}

TEST_F(Window, AMoveIsSavedBeforeItsAnimationWhichAKeySkips) {
  profile.settings().set("speed", "slow");
  play(game_of("kalah"));
  EXPECT_THAT(click("Pit 3"), testing::AllOf(HasSubstr("4 F 0 "), Not(HasSubstr("goes again"))));
  EXPECT_THAT(contents(scratch / "data/current.ogn"), HasSubstr("1. C+1"));
  EXPECT_THAT(press(Key::character, U'a'), HasSubstr("5 F 1 "));
  EXPECT_EQ(profile.autosave().own()->match.game().moves().size(), 1);
}

TEST_F(Window, ASecretChoiceLeavesNoTrace) {
  play(game_of("congkak"));
  EXPECT_THAT(click("Pit 3", Key::point), Not(HasSubstr("would fall")));
  EXPECT_THAT(click("Pit 3"), HasSubstr("South, look away"));
  EXPECT_TRUE(shell.targets().has_focus("Pit 1"));
  EXPECT_THAT(click("Pit 4"), HasSubstr("1. Cd"));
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

TEST_F(Window, APuzzleIsAskedAndExplained) {
  visit("puzzles/oware");
  await("Only one move wins");
  EXPECT_THAT(click("Answer"), HasSubstr("No other move wins"));
  check_layout();
  EXPECT_THAT(click("See the line"), HasSubstr("At the start of"));
}

TEST_F(Window, AGameWithClocksShowsThemAndNoPreview) {
  click("Kalah");
  click("Names, rounds");
  click("clock");
  press(Key::character, U'x');
  EXPECT_THAT(click("Start"), HasSubstr("Give the clock in minutes"));
  click("OK");
  click("clock");
  press(Key::backspace);
  press(Key::character, U'1');
  click("Start");
  EXPECT_THAT(click("Pit 3", Key::point),
              testing::AllOf(HasSubstr("1:00"), Not(HasSubstr("would fall"))));
  EXPECT_THROW(click("Hint"), std::logic_error);
  check_layout();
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

TEST_F(Window, F11FillsTheScreenEvenUnderANotice) {
  shell.tell("Look.");
  EXPECT_THAT(press(Key::full_screen), HasSubstr("Look."));
  EXPECT_TRUE(shell.preferences().is_full_screen());
}

}  // namespace
}  // namespace mancala::test
