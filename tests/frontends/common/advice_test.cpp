#include "harness/harness.hpp"
#include "match/narration.hpp"
#include "saves/save_format.hpp"
#include "study/diagrams.hpp"

namespace mancala::test {
namespace {

TEST(Advice, AHintSaysWhy) {
  const auto hint = [](const Game& game, int pit) {
    return wording::tell_merit(game, {Side::south, pit});
  };
  EXPECT_EQ(hint(game_of("kalah"), 2), "It earns another move.");
  EXPECT_EQ(hint(game_of("kalah", "start", "Ea"), 0), "It captures 7.");
  EXPECT_EQ(hint(game_of("togyzqumalaq", "9-9-9-9-9-9-9-9-2-2-9-9-9-9-9-9-9-9-7-7-S"), 8),
            "It captures 3. It makes a claim.");
  EXPECT_THAT(hint(game_of("kalah", "1-4-5-4-3-2-5-2-3-0-1-4-7-7-S"), 2),
              HasSubstr("saves 5 seeds from capture"));
}

TEST(Advice, EveryGameHasDiagramsOfLegalMoves) {
  for (const std::string& name : game_names()) {
    const auto diagrams = app::diagrams_of(catalog().variant(name));
    EXPECT_GE(diagrams.size(), 2) << name;
    for (const app::Diagram& diagram : diagrams) {
      EXPECT_EQ(diagram.after().moves().size(), 1) << name;
    }
  }
}

TEST(Advice, AGamesOwnWordFollowsAWholeWord) {
  EXPECT_EQ(wording::with_own_words("two fours", catalog().variant("pallanguzhi")),
            "two fours (pasu)");
}

TEST(Deal, SurvivesASaveAndARematch) {
  const Deal deal{{2, 0}, 5};
  app::Match match = app::Match::dealt(catalog().variant("kalah"), Side::south, deal, {}, 1);
  match.declared = {Winner::north, "resignation"};
  const app::Match again = app::decode_save(app::encode_save(match, 0), catalog()).match.rematch();
  EXPECT_EQ(again.deal, deal);
  EXPECT_EQ(again.game().start(), match.game().start());
}

}  // namespace

}  // namespace mancala::test
