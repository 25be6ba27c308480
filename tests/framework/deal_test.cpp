#include <mancala/game/deal.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

TEST(Deal, IsAlikeForBothAndKeepsTheSeedsButForAHeadStart) {
  for (const std::string& name : game_names()) {
    const Variant variant = catalog().variant(name);
    const Board usual = variant.start().board();
    const Board board = Deal{.shuffle = 7}.start(variant).board();
    EXPECT_NE(board, usual) << name;
    EXPECT_EQ(board.total_seeds(), usual.total_seeds()) << name;
    for (const Place pit : board.all_pits().own()) {
      EXPECT_EQ(board.at(pit) - usual.at(pit), board.at(pit.turned()) - usual.at(pit.turned()))
          << name;
    }
    if (most_head_start(variant) == 0) {
      EXPECT_THAT(name, testing::AnyOf("boola", "gamacha", "waurie"));
      continue;
    }
    const Game ahead(variant, Deal{.head_start = {0, 3}}.start(variant));
    EXPECT_EQ(
        variant.score(ahead.position(), Side::north) - variant.score(ahead.position(), Side::south),
        3)
        << name;
  }
  EXPECT_THAT(
      error_of([] { return Deal{.head_start = {208, 0}}.start(catalog().variant("kalah")); }),
      HasSubstr("0 to 207"));
}

}  // namespace

}  // namespace mancala::test
