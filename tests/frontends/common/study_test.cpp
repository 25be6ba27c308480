#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

#include <mancala/game/summary.hpp>

#include "harness/harness.hpp"
#include "study/notebook.hpp"
#include "study/puzzles.hpp"

namespace mancala::test {
namespace {

class Study : public testing::Test {
 protected:
  static app::Replay replay_of(std::string_view text) {
    return app::Replay(read_records(text, catalog()));
  }

  Scratch scratch;
  app::Profile profile{catalog(), {scratch / "data", scratch / "cache"}};
};

TEST_F(Study, LinesAreAddedPromotedAndDeleted) {
  app::Replay replay =
      replay_of("[Variant \"oware\"] 1. A a { dull } ( { or } 1... b 2. B ( 2. C ) ) 2. F *");
  const std::string before = to_string(replay.record());
  replay.set_comment("");
  EXPECT_EQ(to_string(replay.record()), before);

  replay.go_to(2);
  EXPECT_THAT(replay.variations(), testing::ElementsAre("{or} 1... b 2. B (2. C)"));
  EXPECT_TRUE(replay.switch_line(1));
  replay.play({Side::south, 3});
  replay.set_comment("new");
  EXPECT_THAT(to_string(replay.record()), HasSubstr("< 2. C > < 2. D { new } >"));
  replay.promote_line();
  replay.promote_line();
  EXPECT_EQ(to_string(replay.record().moves), "AbD");
  replay.step(-1);
  replay.remove_move();
  EXPECT_EQ(to_string(replay.record().moves), "AaF");
}

TEST_F(Study, PlayAfterAResignationLeavesTheGameAsItWas) {
  app::Replay replay = replay_of("[Variant \"oware\"] 1. A a 1-0");
  replay.go_to(2);
  replay.play({Side::south, 1});
  EXPECT_EQ(replay.record().moves.size(), 2);
  EXPECT_EQ(replay.record().declared_winner(), Winner::south);
  EXPECT_EQ(replay.match_from_here(profile).game().moves().size(), 3);
}

TEST_F(Study, UnsavedChangesAreKeptUntilTheyAreSavedElsewhere) {
  app::Replay replay = replay_of("[Variant \"kalah\"]");
  app::Notebook notebook(profile);
  notebook.keep(replay);
  EXPECT_EQ(notebook.name(), "");
  replay.set_comment("my note");
  notebook.keep(replay);
  const auto file = app::Notebook::file_named(profile, notebook.name());
  EXPECT_THAT(contents(file), HasSubstr("my note"));
  notebook.discard();
  EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(Study, APuzzleHasOneWinningMoveThatIsNotTheGreediest) {
  app::PuzzleFinder finder(catalog().variant("kalah:pits=4,seeds=3"), profile.folders(), 1);
  for (int level = 1; level <= 6; ++level) {
    const app::Puzzle puzzle = finder.find(level).value();
    const Side side = puzzle.answer.side();
    int most_gained = 0;
    for (const Move move : puzzle.game.legal_moves()) {
      Game next = puzzle.game;
      next.play(move);
      EXPECT_EQ(solve(next).winner() == win_for(side), move == puzzle.answer)
          << puzzle.game.position();
      most_gained = std::max(most_gained, summarise(next.events_of(1), side).seeds_captured());
    }
    EXPECT_TRUE(most_gained == 0 ||
                summarise(puzzle.game.preview(puzzle.answer), side).seeds_captured() < most_gained);
    Game won = puzzle.game;
    won.play(to_string(puzzle.line));
    EXPECT_EQ(won.winner(), win_for(side));
  }
}

}  // namespace

}  // namespace mancala::test
