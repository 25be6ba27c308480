#include "learning/fit.hpp"

#include <hwy/targets.h>

#include "evaluation/evaluation.hpp"
#include "harness/harness.hpp"
#include "learning/apprentice.hpp"
#include "tables/endgame_table.hpp"

namespace mancala::test {
namespace {

TEST(Apprentice, LearnsTheSameHoweverItsWorkIsSlicedAndBeatsTheGeneralEvaluation) {
  const Variant variant = catalog().variant("kalah:pits=3,seeds=2");
  const auto learnt_in_slices_of = [&](std::uint64_t steps) {
    engine::Apprentice apprentice(variant);
    while (!apprentice.evaluation().is_fitted()) {
      engine::Budget budget({.nodes = steps}, {});
      apprentice.practise(budget);
    }
    return apprentice.evaluation();
  };
  const engine::Evaluation learnt = learnt_in_slices_of(7);
  const engine::Evaluation again = learnt_in_slices_of(1000);
  const auto truth = engine::EndgameTable::build(variant, {.seeds = 12});
  engine::Random random(1);
  int error_saved = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Game game(variant);
    play_randomly(game, random, random.below(6));
    const Board board = game.position().board();
    ASSERT_EQ(learnt.future_gain(board), again.future_gain(board));
    const int gain = engine::seed_value * truth.future_gain(board);
    error_saved += std::abs(engine::Evaluation().future_gain(board) - gain) -
                   std::abs(learnt.future_gain(board) - gain);
  }
  EXPECT_GT(error_saved, 0);
}

TEST(Fit, LearnsTheSameWeightsOnAnyThreadsAndBeatsTheGeneralEvaluation) {
  const Variant variant = catalog().variant("kalah:pits=3,seeds=2");
  const std::string text = to_string(engine::fit(variant, {.positions = 80'000, .nodes = 1}), "");
  EXPECT_EQ(to_string(engine::fit(variant, {.positions = 80'000, .nodes = 1, .threads = 2}), ""),
            text);

  const engine::Evaluation fitted(engine::Network::parse(text, variant.definition()));
  const auto truth = engine::EndgameTable::build(variant, {.seeds = 12});
  engine::Random random(1);
  int fitted_error = 0;
  int general_error = 0;
  for (int trial = 0; trial < 500; ++trial) {
    Game game(variant);
    play_randomly(game, random, random.below(6));
    const Board board = game.position().board();
    const int gain = engine::seed_value * truth.future_gain(board);
    fitted_error += std::abs(fitted.future_gain(board) - gain);
    general_error += std::abs(engine::Evaluation().future_gain(board) - gain);
  }
  EXPECT_LT(fitted_error, general_error * 3 / 4);
}

TEST(Network, AWrongFileIsExplained) {
  const Variant variant = catalog().variant("kalah");
  const std::string text = to_string(engine::Network(variant), "");
  const auto error = [&](const std::string& changed, std::string_view game) {
    return error_of([&] { engine::Network::parse(changed, catalog().variant(game).definition()); });
  };
  EXPECT_THAT(error("weights", "kalah"), HasSubstr("must begin"));
  EXPECT_THAT(error(text, "oware"), HasSubstr("not to oware"));
  EXPECT_THAT(error(text.substr(0, 1000), "kalah"), HasSubstr("rows and needs"));
  EXPECT_THAT(error(text.substr(0, text.size() - 3), "kalah"), HasSubstr("is not 64 numbers"));
}

TEST(Engine, OnceItIsReadyEveryGameHasTheSamePlayer) {
  const Game game = game_of("bestemshe:pits=2,seeds=2");
  const auto first_look = [&](Engine& engine) {
    engine.new_game();
    return engine.analyse(game, {.depth = 1, .time = std::chrono::minutes(1)})
        .lines.front()
        .value.seeds;
  };
  Engine engine(game.variant());
  const double general = first_look(engine);
  engine.analyse(game, {.depth = 1, .time = Milliseconds(1500)});
  EXPECT_EQ(first_look(engine), general);
  engine.get_ready();
  Engine twin = engine.twin();
  twin.get_ready();
  EXPECT_NE(first_look(engine), general);
  EXPECT_EQ(first_look(twin), first_look(engine));
}

int plain_value(const engine::Network& network, const Board& board) {
  using engine::Network;
  std::uint32_t total = 0;
  for (std::size_t unit = 0; unit < Network::width; ++unit) {
    int sum = 0;
    for (const std::size_t input : network.inputs.of(board)) {
      sum += network.rows[input][unit];
    }
    total += static_cast<std::uint32_t>(std::max<std::int16_t>(static_cast<std::int16_t>(sum), 0) *
                                        network.output[unit]);
  }
  return static_cast<std::int32_t>(total) / (Network::one * Network::one / engine::seed_value);
}

TEST(Network, EveryKindOfVectorGivesThePlainValueEvenWhereSumsWrap) {
  engine::Random random(1);
  const auto any_weight = [&] { return static_cast<std::int16_t>(random.below(1U << 16U)); };
  const std::vector<std::int64_t> kinds = hwy::SupportedAndGeneratedTargets();
  ASSERT_FALSE(kinds.empty());
  for (const char* const name : {"kalah", "oware", "togyzqumalaq", "bao"}) {
    engine::Network network(catalog().variant(name));
    for (engine::Network::Row& row : network.rows) {
      std::ranges::generate(row, any_weight);
    }
    std::ranges::generate(network.output, any_weight);
    for (const std::int64_t kind : kinds) {
      hwy::SetSupportedTargetsForTest(kind);
      for (Game game(network.variant); !game.is_over() && game.moves().size() < 60;
           play_randomly(game, random, 1)) {
        const Board board = game.position().board();
        EXPECT_EQ(network.evaluate(board), plain_value(network, board))
            << hwy::TargetName(kind) << ' ' << game.position();
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace mancala::test
