#include <mancala/game/game_file.hpp>

#include "harness/harness.hpp"
#include "text/text.hpp"

namespace mancala::test {
namespace {

/// The guide's tables have a position, some moves and the position after them.
TEST(StrategyGuide, EveryExampleIsWhatTheRulesGive) {
  const std::string guide = contents(source_file("docs/playing/strategy.md"));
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
  const std::string guide = contents(source_file("docs/adding/tutorial.md"));
  for (const std::string file : {"bohnenspiel.cpp", "CMakeLists.txt"}) {
    EXPECT_NE(guide.find(contents(source_file("tests/example/" + file))), std::string::npos)
        << file;
  }
}

TEST(VariantGuide, ItsGameFilesLoad) {
  for (const char* const page : {"docs/adding/tutorial.md", "docs/adding/game-files.md"}) {
    const std::string guide = contents(source_file(page));
    const std::size_t start = guide.find("```toml\n") + 8;
    EXPECT_EQ(error_of([&] {
                read_game(guide.substr(start, guide.find("```", start) - start), catalog());
              }),
              "(no error)");
  }
}

TEST(Manual, EveryLinkLeadsToAFile) {
  std::vector<std::filesystem::path> pages{source_file("README.md")};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_file("docs"))) {
    pages.push_back(entry.path());
  }
  for (const auto& page : pages) {
    const std::string text = page.extension() == ".md" ? contents(page) : "";
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string target = text.substr(at + 2, text.find_first_of(")#", at) - at - 2);
      EXPECT_TRUE(target.starts_with("https:") ||
                  std::filesystem::exists(page.parent_path() / target))
          << page << ": " << target;
    }
  }
}

TEST(LibraryGuide, ItsCodeIsTheCompiledExamples) {
  const std::string guide = contents(source_file("docs/scripting/library.md"));
  for (const auto& file : std::filesystem::directory_iterator(source_file("tests/library"))) {
    EXPECT_THAT(guide, HasSubstr(contents(file.path())));
  }
}

}  // namespace
}  // namespace mancala::test
