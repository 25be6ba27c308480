#include <ranges>
#include <regex>

#include <fmt/format.h>
#include <unistd.h>

#include <mancala/cli.hpp>

#include "harness/harness.hpp"
#include "harness/made_up_language.hpp"
#include "text/text.hpp"

namespace mancala::test {
namespace {

/// Runs the terminal in this process, which is the one that speaks the made-up language.
class TerminalLanguage : public testing::Test {
 protected:
  void expect_translated(const std::string& command, const std::string& typed) {
    std::vector<std::string> words{"mancala", "--data-dir", scratch / "data"};
    std::ranges::copy(support::words(command) |
                          std::views::transform([](auto word) { return std::string(word); }),
                      std::back_inserter(words));
    std::vector<const char*> arguments;
    std::ranges::transform(words, std::back_inserter(arguments), &std::string::c_str);
    ::setenv("XDG_CACHE_HOME", (scratch / "cache").c_str(), 1);
    write_file(scratch / "typed", typed);
    const int keyboard = ::dup(STDIN_FILENO);
    ASSERT_NE(std::freopen((scratch / "typed").c_str(), "r", stdin), nullptr);
    testing::internal::CaptureStdout();
    const int status = run_cli(catalog(), static_cast<int>(arguments.size()), arguments.data());
    const std::string printed = testing::internal::GetCapturedStdout();
    ::dup2(keyboard, STDIN_FILENO);
    ::close(keyboard);
    EXPECT_EQ(status, 0) << command;
    EXPECT_THAT(printed, HasSubstr("⟦"));
    // The commands are the same in every language, and so are paths. A wrapped line is joined
    // again.
    static const std::regex left_as_it_is(
        R"(\b(hint|why|finish|undo|redo|review|saves?|resign|new|again|harder|swap|arrange|board|moves|rules|help|menu|quit|north)\b|/[^ ,⟧]+)");
    static const std::regex wrap(R"(\n {7,})");
    const std::string text =
        std::regex_replace(std::regex_replace(printed, wrap, " "), left_as_it_is, "#");
    for (const std::string_view line : support::split(text, '\n')) {
      EXPECT_EQ(MadeUpLanguage::fault_in(line), "") << command << ": " << line;
    }
  }

  Scratch scratch;
  MadeUpLanguage language;
};

TEST_F(TerminalLanguage, MatchesAreTranslated) {
  const std::string orders =
      "help\nhint\nwhy\nwhy 1\nwhy "
      "0\nmoves\nrules\nredo\nundo\nfinish\nharder\nsave\nsaves\n\nhint 1\n?!\n";
  for (const char* const game : {"kalah:pie=turn", "congkak", "togyzqumalaq", "omweso", "bao"}) {
    expect_translated(fmt::format("play {} --north easy --seed 1 --rounds 2", game),
                      "9\n6\n?\n1\nb6\n" + orders + "resign\n1\n\n");
  }
  expect_translated("play congkak --north human --clock 60", "a\nb\nundo\n");
  expect_translated("play omweso:pits=2 --north human", "arrange x\narrange 1 2 5 0\n");
  expect_translated("play kalah:pits=2 --north human", "b\nreview\n");
  expect_translated("play congkak:pits=3 --south easy --north easy --seed 1 --rounds 2", "");
}

TEST_F(TerminalLanguage, MenusLessonsPuzzlesAndPastGamesAreTranslated) {
  expect_translated("",
                    "99\n3\n9\n1\n2\n\nh\n2\n0\n5\nd\n\na\nb\nresign\nn\np\n1\n\n\nhelp\nmenu\nb\nm"
                    "\n000 0\nb\nr\n1\n\nb\ns\n\n");
  expect_translated("learn kalah", "\na\nhint\nb\nhelp\n");
  expect_translated("puzzles kalah --count 2 --seed 2", "a\ne\n");
}

}  // namespace
}  // namespace mancala::test
