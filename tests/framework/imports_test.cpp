#include <optional>
#include <string>
#include <string_view>

#include <mancala/game/naming.hpp>
#include <mancala/game/record.hpp>

#include "harness/harness.hpp"

namespace mancala::test {
namespace {

std::string refusal_of(std::string_view text) {
  return error_of([&] { read_records(text, catalog()); });
}

TEST(Imports, EveryFileGivesItsLastBoardOrItsRefusal) {
  const auto rows = rows_of("imports/expected.tsv");
  ASSERT_EQ(rows.size(), 18);
  for (const auto& row : rows) {
    for (const bool told : {false, true}) {
      SCOPED_TRACE(row[0]);
      const Variant variant = catalog().variant(row[2]);
      const auto load = [&] {
        return load_archive(data_file("imports/" + row[0]), catalog(),
                            told ? std::optional(variant) : std::nullopt)
            .records.back();
      };
      if (row[4] != "-") {
        EXPECT_THAT(error_of(load), HasSubstr(row[4]));
        continue;
      }
      EXPECT_EQ(load().variant, variant);
      EXPECT_EQ(board_text(load().game().position()), row[3]);
    }
  }
}

TEST(Imports, NothingIsDroppedInSilence) {
  EXPECT_THAT(refusal_of("[Variant \"kalah\"]\n\n1. C F\n2. oops a"),
              testing::AllOf(HasSubstr("line 4"), HasSubstr("oops")));
  EXPECT_THAT(refusal_of("[Variant \"togyzqumalaq\"]\n1. 75"), HasSubstr("75"));
  EXPECT_THAT(refusal_of("[Variant \"togyzqumalaq\"]\n1. 76(12)"), HasSubstr("12"));
  EXPECT_THAT(refusal_of("1-2 10 3"), Not(testing::IsEmpty()));
  EXPECT_THAT(refusal_of("1. A A A A"), HasSubstr("--variant"));
  EXPECT_THAT(error_of([] { static_cast<void>(catalog().variant("mancala")); }),
              HasSubstr("kalah"));
}

TEST(Imports, MovesMayBeNumbersAndAreShownAsTheirPlayersWriteThem) {
  EXPECT_EQ(to_string(game_of("kalah", "start", "3 6 1").moves()), "CFa");
  const Game game = game_of("togyzqumalaq", "start", "76(10) 98");
  EXPECT_EQ(to_string(game.moves()), "Gi");
  EXPECT_EQ(listed_moves(game).back().label(), "1... 98");
}

TEST(Imports, ASpreadsheetsSemicolonsPartCellsAndOthersStartComments) {
  const auto moves_of = [](const std::string& text) {
    return to_string(read_archive(text, catalog()).records.at(0).moves);
  };
  EXPECT_EQ(moves_of("1.;76;98\n2.;66;87\n"), moves_of("1. 76 98 2. 66 87"));
  EXPECT_EQ(moves_of("76;98\n66;87;\n"), moves_of("1. 76 98 2. 66 87"));
  EXPECT_EQ(moves_of("1.;E;c\n2. B;bad\n"), "EcB");
}

TEST(Imports, ASquareOfTheWrongSideIsRefusedWhereBothChoose) {
  Game game = game_of("sungka:pits=8");
  EXPECT_THAT(error_of([&] { game.play("c2e2 c2e2"); }), HasSubstr("South's first"));
  EXPECT_THAT(error_of([&] { static_cast<void>(game.read_choice("c2e2", Side::south)); }),
              HasSubstr("not one of South's"));
}

TEST(Imports, OneBadGameHidesNoOther) {
  const std::string game = "[Variant \"kalah\"]\n\n1. C F *\n\n";
  const Archive archive =
      read_archive(game + "[Variant \"kalah\"]\n\n1. C C *\n\n" + game, catalog());
  EXPECT_THAT(archive.numbers, testing::ElementsAre(1, 3));
  ASSERT_EQ(archive.faults.size(), 1);
  EXPECT_THAT(archive.faults[0].message, HasSubstr("line 7"));
}

}  // namespace

}  // namespace mancala::test
