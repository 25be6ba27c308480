#include "harness/harness.hpp"
#include "ui/theme.hpp"
#include "view/layout.hpp"
#include "view/timeline.hpp"

namespace mancala::test {
namespace {

using view::BoardLayout;
using view::Timeline;

constexpr gui::Rect small_area{12, 87, 776, 254};

TEST(BoardLayout, EveryPitOfEverySizeCanBeHitAndHoldsItsSeeds) {
  for (const std::string name : {"kalah", "oware", "congkak"}) {
    for (int pits = 1; pits <= max_pits; ++pits) {
      const BoardLayout layout(catalog().variant(name + ":pits=" + std::to_string(pits)),
                               small_area, Side::south, true);
      for (const Spot spot : layout.spots()) {
        const gui::Rect hollow = layout.hollow(spot);
        EXPECT_TRUE(small_area.contains({hollow.x, hollow.y}) &&
                    small_area.contains({hollow.right(), hollow.bottom()}));
        EXPECT_GE(layout.target(spot).width, 44);
        for (const Spot other_spot : layout.spots()) {
          EXPECT_TRUE(other_spot.is_store() ||
                      layout.target(other_spot).contains(hollow.centre()) == (other_spot == spot));
        }
        for (std::size_t seed = 0; seed < max_seeds; ++seed) {
          ASSERT_LE(hollow.distance(layout.seed_at(spot, seed), hollow.roundest()),
                    -layout.seed_radius());
        }
      }
    }
  }
}

TEST(BoardLayout, FourRowsFitTheSmallestWindow) {
  const BoardLayout layout(catalog().variant("bao"), small_area, Side::south, true);
  EXPECT_LE(layout.whole().width, small_area.width + 0.1F);
  for (const Spot spot : layout.spots()) {
    EXPECT_TRUE(spot.is_store() || layout.target(spot).height >= 44);
    EXPECT_EQ(layout.corner(spot) < layout.hollow(spot).roundest(),
              !spot.is_store() && spot.pit() == 4);
  }
  EXPECT_EQ(layout.hollow({Side::south, 0}).x, layout.hollow({Side::north, 7}).x);
  EXPECT_TRUE(view::Grid(catalog().variant("bao"), Side::south)
                  .sets_off_rightwards({Side::south, 0}, Way::backward));
}

TEST(BoardLayout, FollowsTheGamesDirectionAndCanBeTurnedRound) {
  const auto store_is_on_the_right = [](std::string_view name, Side near) {
    return BoardLayout(catalog().variant(name), small_area, near, true)
               .hollow(Spot::store(Side::south))
               .x > 400;
  };
  EXPECT_TRUE(store_is_on_the_right("kalah", Side::south));
  EXPECT_FALSE(store_is_on_the_right("kalah", Side::north));
  EXPECT_FALSE(store_is_on_the_right("congkak", Side::south));
}

Timeline timeline_of(const Game& game) {
  view::Piles piles;
  piles.arrange(game.position_after(game.moves().size() - 1));
  return {piles, game.events_of(game.moves().size())};
}

TEST(Timeline, EveryMoveEndsOnItsResultInGoodTime) {
  engine::Random random(1);
  for (const std::string& name : game_names()) {
    for (Game game = game_of(name); !game.is_over();) {
      play_randomly(game, random, 1);
      Timeline timeline = timeline_of(game);
      for (int frame = 0; frame < 30 * (static_cast<int>(Timeline::longest_sowing) + 4); ++frame) {
        timeline.advance(1.F / 30);
      }
      ASSERT_TRUE(timeline.is_over());
      for (const Place place : game.position().board().all_pits()) {
        const Spot pit(place, Side::south);
        ASSERT_EQ(timeline.piles().at({pit}).size(), game.position().at(pit));
      }
      ASSERT_EQ(timeline.piles().at({Spot::store(Side::north)}).size(),
                game.position().store(Side::north));
    }
  }
}

TEST(Timeline, SeedsFlyOneByOneAndBothHandsMoveAtOnce) {
  Timeline alone = timeline_of(game_of("kalah", "start", "EaA"));
  EXPECT_EQ(alone.beats().size(), 6);
  EXPECT_EQ(alone.beats().back().caption, "Capture +7");
  alone.advance(alone.beat().seconds);
  EXPECT_EQ(alone.flights().size(), 1);
  Timeline together = timeline_of(game_of("congkak", "start", "Cd"));
  together.advance(together.beat().seconds);
  EXPECT_EQ(together.flights().size(), 2);
}

double luminance(gui::Colour colour) {
  const auto linear = [](int byte) { return std::pow((byte / 255.0 + 0.055) / 1.055, 2.4); };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
         0.0722 * linear(colour.blue) + 0.05;
}

TEST(Theme, TextHasGoodContrast) {
  for (const gui::Theme& theme : {gui::wood_theme, gui::sea_theme}) {
    for (const auto& [light, dark] : {std::pair(theme.text, theme.button_lit),
                                      {theme.faint_text, theme.button},
                                      {theme.warning, theme.table_light},
                                      {theme.accent, theme.on_accent},
                                      {theme.board_dark, theme.engraved}}) {
      EXPECT_GE(luminance(light) / luminance(dark), 4.5);
    }
  }
}

}  // namespace
}  // namespace mancala::test
