#include "harness/harness.hpp"
#include "text/text.hpp"

namespace mancala::test {
namespace {

/// The guide's tables have a position, some moves and the position after them.
TEST(StrategyGuide, EveryExampleIsWhatTheRulesGive) {
  const std::string guide = contents(source_file("docs/strategy.md"));
  int examples = 0;
  for (const std::string_view line : support::split(guide, '\n')) {
    const auto pieces = support::split(line, '`');
    if (line.starts_with("| `") && pieces.size() >= 7) {
      EXPECT_EQ(to_string(game_of("kalah", pieces[1], pieces[3]).position()), pieces[5]) << line;
      ++examples;
    }
  }
  EXPECT_GE(examples, 10);
}

TEST(VariantGuide, ItsCodeIsTheCompiledExample) {
  const std::string guide = contents(source_file("docs/adding-a-variant.md"));
  for (const std::string file : {"bohnenspiel.cpp", "CMakeLists.txt"}) {
    EXPECT_NE(guide.find(contents(source_file("tests/example/" + file))), std::string::npos)
        << file;
  }
}

TEST(LibraryGuide, ItsCodeIsTheCompiledExamples) {
  const std::string guide = contents(source_file("docs/library.md"));
  for (const auto& file : std::filesystem::directory_iterator(source_file("tests/library"))) {
    EXPECT_THAT(guide, HasSubstr(contents(file.path())));
  }
}

}  // namespace
}  // namespace mancala::test
