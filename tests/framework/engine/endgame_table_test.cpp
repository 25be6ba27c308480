#include "harness/harness.hpp"
#include "tables/row_moves.hpp"
#include "tables/table_cache.hpp"
#include "tables/table_loader.hpp"
#include "tables/transpose.hpp"

namespace mancala::test {
namespace {

using engine::EndgameTable;

TEST(Numbering, CountsEveryBoardOnce) {
  for (const int pits : {1, 2, 6}) {
    const engine::Numbering numbering(pits);
    for (int seeds = 0; seeds <= 4; ++seeds) {
      const std::uint64_t first = numbering.count_up_to(seeds - 1);

      for (std::uint64_t number = first; number < numbering.count_up_to(seeds); ++number) {
        const Board board = numbering.board(number);
        ASSERT_EQ(numbering.number(board), number);

        ASSERT_EQ(board.seeds_in_play(), seeds);
      }
    }
  }
  EXPECT_EQ(engine::Numbering(6).count_up_to(16), 30'421'755);
}

TEST(Transpose, TurnsAMatrixOfAnyShape) {
  engine::Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    const std::size_t rows = 1 + random.below(90);
    const std::size_t columns = 1 + random.below(50);
    std::vector<std::int8_t> matrix(rows * columns);
    std::vector<std::int8_t> turned(matrix.size());
    std::ranges::generate(matrix, [&] { return static_cast<std::int8_t>(random.below(256)); });
    engine::transpose(
        rows, columns, [&](std::size_t row) { return &matrix[row * columns]; },
        [&](std::size_t column) { return &turned[column * rows]; });
    for (std::size_t at = 0; at < matrix.size(); ++at) {
      ASSERT_EQ(turned[at % columns * rows + at / columns], matrix[at])
          << rows << " by " << columns;
    }
  }
}

TEST(EndgameTable, OnlyASmallBoardWithoutRelaysIsFilledByRows) {
  const auto has_row_moves = [](const char* name) {
    const Variant variant = catalog().variant(name);
    const bool has = engine::RowMoves::of(engine::Layer(variant, {}, 6, {}), 3).has_value();
    EXPECT_EQ(engine::RowMoves::suit(variant), has) << name;
    return has;
  };
  EXPECT_TRUE(has_row_moves("kalah"));
  EXPECT_TRUE(has_row_moves("mangala"));
  EXPECT_FALSE(has_row_moves("congkak"));
  EXPECT_FALSE(has_row_moves("kalah:pits=9"));
}

TEST(EndgameTable, EqualsBruteForceEverywhere) {
  for (const std::string name : {"kalah", "congkak", "avalanche", "mangala"}) {
    const Variant variant = catalog().variant(name + ":pits=3");
    const EndgameTable small = EndgameTable::build(variant, {.seeds = 3});
    const EndgameTable table = EndgameTable::build(variant, {.seeds = 5, .smaller = &small});
    for (std::uint64_t number = 0; number < table.values().size(); ++number) {
      Game game(variant, Position(table.numbering().board(number)));
      ASSERT_EQ(table.values()[number], brute_force(game)) << name << ' ' << game.start();
    }
  }
}

TEST(EndgameTable, ThreadsBuildTheSameValues) {
  const Variant variant = catalog().variant("kalah");
  EXPECT_TRUE(
      std::ranges::equal(EndgameTable::build(variant, {.seeds = 7}).values(),
                         EndgameTable::build(variant, {.seeds = 7, .threads = 3}).values()));
}

class TableCache : public testing::Test {
 protected:
  [[nodiscard]] std::shared_ptr<const EndgameTable> obtain(int seeds) const {
    return cache.obtain(variant, {.seeds = seeds}, UINT64_MAX);
  }

  Scratch scratch;
  Variant variant = catalog().variant("kalah:pits=4");
  std::string warnings;
  engine::TableCache cache{scratch.path(),
                           [this](const std::string& warning) { warnings += warning; }};
};

TEST_F(TableCache, IsKeyedByTheRulesButNotTheSeeds) {
  EXPECT_EQ(cache.file_for(variant), cache.file_for(variant.with("seeds=5")));
  EXPECT_NE(cache.file_for(variant), cache.file_for(variant.with("lone-seed=banked")));
  EXPECT_EQ(obtain(6)->seeds(), 6);
  EXPECT_EQ(obtain(4)->seeds(), 6);
  EXPECT_EQ(cache.find(variant, 200)->seeds(), 3);
}

TEST_F(TableCache, RebuildsWhatIsUnsound) {
  ASSERT_TRUE(obtain(6));
  const std::filesystem::path file = cache.file_for(variant);
  const std::string sound = contents(file);
  EndgameTable::build(variant.with("lone-seed=banked"), {.seeds = 6}).save(file);
  const auto flipped = [&](std::size_t at) {
    return std::string(sound).replace(at, 1, 1, static_cast<char>(sound[at] ^ 1));
  };
  for (const auto& [bytes, message] : std::vector<std::pair<std::string, std::string>>{
           {contents(file), "other rules"},
           {"", "not an endgame table"},
           {sound.substr(0, 100), "truncated"},
           {sound.substr(0, sound.size() - 1), "truncated"},
           {flipped(20), "header is damaged"},
           {flipped(sound.size() - 1), "6 seeds are damaged"}}) {
    write_file(file, bytes);
    warnings.clear();
    ASSERT_TRUE(obtain(6));
    EXPECT_THAT(warnings, HasSubstr(message));
    EXPECT_EQ(contents(file), sound);
  }
}

TEST_F(TableCache, KeepsTheLayersOfAnInterruptedBuild) {
  std::stop_source stop;
  const auto on_progress = [&](double done) { return done > 0.1 && stop.request_stop(); };
  const auto table = cache.obtain(
      variant, {.seeds = 12, .stop = stop.get_token(), .on_progress = on_progress}, UINT64_MAX);
  EXPECT_LT(table->seeds(), 12);
  EXPECT_EQ(cache.find(variant, UINT64_MAX)->seeds(), table->seeds());
  EXPECT_EQ(warnings, "");
}

TEST_F(TableCache, ASlowBuildLeavesALargerTableThatFinishedMeanwhile) {
  bool overtaken = false;
  const auto overtake = [&](double /*done*/) { overtaken = overtaken || obtain(8) != nullptr; };
  ASSERT_TRUE(cache.obtain(variant, {.seeds = 5, .on_progress = overtake}, UINT64_MAX));
  EXPECT_EQ(cache.find(variant, UINT64_MAX)->seeds(), 8);
}

TEST_F(TableCache, ALoadIsSharedAndCanBeStopped) {
  ASSERT_TRUE(obtain(8));
  const engine::TableLoader loader(cache, variant, UINT64_MAX);
  loader.wait(std::chrono::minutes(1), {});
  EXPECT_EQ(loader.table()->seeds(), 8);
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(cache.find(variant, UINT64_MAX, stop.get_token())->seeds(), 0);
  EXPECT_EQ(warnings, "");
}

TEST(EndgameTable, EveryValueIsTheBestOfItsMovesUnderAnyOptions) {
  engine::Random random(1);
  for (int trial = 0; trial < 24; ++trial) {
    const Variant usual = catalog().variant(trial % 4 == 0 ? "mangala" : "kalah");
    const int pits = 1 + trial % 9;
    std::string options = "pits=" + std::to_string(pits);
    for (const OptionInfo& option : usual.definition().options()) {
      options += ',' + option.name + '=' + random.pick(option.choices).name;
    }
    const Variant variant = usual.with(options);
    const EndgameTable table = EndgameTable::build(
        variant, {.seeds = std::min(20, EndgameTable::seeds_held_in(variant, 30'000))});
    for (std::uint64_t number = 0; number < table.values().size(); number += 1 + random.below(9)) {
      Game game(variant, Position(table.numbering().board(number)));
      const auto value = [&] {
        const Board board = game.position().board();
        const int margin = board.lead() + (game.is_over() ? 0 : table.future_gain(board));
        return board.mover() == Side::south ? margin : -margin;
      };
      std::vector<int> values;
      for (const Move move : game.legal_moves()) {
        game.play(move);
        values.push_back(value());
        game.undo();
      }
      if (game.position().turn() == Turn::south && !values.empty()) {
        ASSERT_EQ(table.values()[number], std::ranges::max(values))
            << variant.name() << ' ' << game.start();
      }
    }
  }
}

}  // namespace
}  // namespace mancala::test
