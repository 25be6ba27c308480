#include <rapidcheck.h>

#include <mancala/game/naming.hpp>
#include <mancala/game/record.hpp>

#include "harness/harness.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala::test {
namespace {

Variant any_variant() {
  const Definition definition = *rc::gen::elementOf(catalog().definitions());
  const int rows = Variant(definition).traits().rows;
  const int pits = *rc::gen::inRange(1, Variant(definition).largest().pits + 1);
  const int most_seeds = rows == 4 ? 4 : most_seeds_in_a_pit(pits);
  std::string options = "pits=" + std::to_string(pits) +
                        ",seeds=" + std::to_string(*rc::gen::inRange(1, most_seeds + 1));
  for (const OptionInfo& option : definition.options()) {
    options += ',' + option.name + '=' +
               option.choices[*rc::gen::inRange<std::size_t>(0, option.choices.size())].name;
  }
  return Variant(definition, options);
}

Game any_game() {
  const Variant variant = any_variant();
  engine::Random random(*rc::gen::arbitrary<std::uint64_t>());
  Game game(variant, *rc::gen::arbitrary<bool>()
                         ? variant.start()
                         : random_position(variant, *rc::gen::inRange(0, 200), 27, random));
  play_randomly(game, random, *rc::gen::inRange<std::size_t>(0, 200));
  return game;
}

TEST(RoundTrip, Variants) {
  EXPECT_TRUE(rc::check([] {
    const Variant variant = any_variant();
    RC_ASSERT(catalog().variant(variant.name()).full_name() == variant.full_name());
    RC_ASSERT(catalog().variant(variant.full_name()).name() == variant.name());
  }));
}

TEST(RoundTrip, Positions) {
  EXPECT_TRUE(rc::check([] {
    const Game game = any_game();
    RC_ASSERT(game.variant().position(to_string(game.position())) == game.position());
  }));
}

TEST(RoundTrip, MoveLists) {
  EXPECT_TRUE(rc::check([] {
    const Game game = any_game();
    Game again(game.variant(), game.start());
    again.play(to_string(game.moves(), *rc::gen::element<std::string>("", " ", ", ")));
    RC_ASSERT(again.position() == game.position());
  }));
}

/// Any bytes, among pieces that mean something in a record.
std::string any_text() {
  std::string text;
  for (int pieces = *rc::gen::inRange(0, 40); pieces > 0; --pieces) {
    text += *rc::gen::oneOf(
        rc::gen::resize(8, rc::gen::arbitrary<std::string>()),
        rc::gen::element<std::string>(" [Event \"x\"] ", "\n[SaveFormat \"9\"]\n", "{", "}", "\"]",
                                      "\\", " ; ", " 1-0 ", "(", " F ", "\uFEFF", "\u201D", "\r"));
  }
  return text;
}

std::string as_comment(const std::string& text) {
  std::string comment;
  for (const std::string shown = support::printable(text);
       const auto word : support::words(shown)) {
    comment.append(comment.empty() ? "" : " ").append(word);
  }
  return comment;
}

TEST(RoundTrip, RecordsWithAnyText) {
  EXPECT_TRUE(rc::check([] {
    Record record(any_game());
    const std::string name = any_text();
    record.tags["South"] = name;
    record.tags[*rc::gen::element<std::string>("Annotator", "event", "fen", "RESULT", "variant")] =
        any_text();
    const std::string preface = record.comments[0] = "x" + any_text();
    const std::string comment = "x" + any_text();
    record.comments.emplace(record.moves.size(), comment);
    const std::string text = to_string(record);

    const auto read = read_records(text + '\n' + text, catalog());
    RC_ASSERT(read.size() == 2U);
    RC_ASSERT(read[1].warnings.empty());
    RC_ASSERT(read[1].moves == record.moves);
    RC_ASSERT(read[1].start == record.start);
    RC_ASSERT(read[1].tags.at("South") == support::printable(name));
    RC_ASSERT(read[1].comments.at(0) == as_comment(preface));

    RC_ASSERT(record.moves.empty() ||
              read[1].comments.at(record.moves.size()) == as_comment(comment));
    RC_ASSERT(to_string(read[1]) == text);
  }));
}

/// Some lines in place of the game's moves from `first` on, with lines of their own.
std::vector<Variation> any_variations(Game game, std::size_t first, engine::Random& random,
                                      int depth) {
  std::vector<Variation> variations;
  while (depth > 0 && game.moves().size() > first && game.undo()) {
    if (random.below(4) == 0) {
      Game line = game;
      line.play(random.pick(line.legal_moves()));
      play_randomly(line, random, random.below(4));
      const auto moves = line.moves().subspan(game.moves().size());
      variations.insert(variations.begin(),
                        {game.moves().size() - first,
                         {moves.begin(), moves.end()},
                         {{random.below(2), "a note"}},
                         any_variations(line, game.moves().size() + 1, random, depth - 1)});
      for (Variation& inner : variations.front().variations) {
        ++inner.after;
      }
    }
  }
  return variations;
}

TEST(RoundTrip, Variations) {
  EXPECT_TRUE(rc::check([] {
    const Game game = any_game();
    engine::Random random(*rc::gen::arbitrary<std::uint64_t>());
    Record record(game);
    record.variations = any_variations(game, 0, random, 3);
    RC_ASSERT(read_records(to_string(record), catalog()).front().variations == record.variations);
  }));
}

void annotate_at_random(std::size_t moves, Signs& signs,
                        std::map<std::size_t, std::string>& comments,
                        std::vector<Variation>& variations, engine::Random& random) {
  static const std::vector<std::string> symbols{"!",  "?",  "!!", "?!", "$14", "$222",
                                                "+=", "=+", "+-", "-+", "$10", "\u00B1"};
  static const std::vector<std::string> notes{"a (bad) c", "{ so } ; 1-0", "% <b> [%clk 0:01:00]"};
  for (std::size_t after = 1; after <= moves; ++after) {
    while (random.below(4) == 0) {
      signs[after].push_back(random.pick(symbols));
    }
    if (random.below(6) == 0) {
      comments[after] = random.pick(notes);
    }
  }
  for (Variation& line : variations) {
    annotate_at_random(line.moves.size(), line.signs, line.comments, line.variations, random);
  }
}

TEST(RoundTrip, AnAnnotatedRecordIsKeptWhole) {
  EXPECT_TRUE(rc::check([] {
    const Game game = any_game();
    engine::Random random(*rc::gen::arbitrary<std::uint64_t>());
    Record record(game);
    record.variations = any_variations(game, 0, random, 2);
    annotate_at_random(record.moves.size(), record.signs, record.comments, record.variations,
                       random);
    const std::string text = to_string(record);
    const Record read = read_records(text, catalog()).front();
    RC_ASSERT(read.warnings.empty());
    RC_ASSERT(read.signs == record.signs);
    RC_ASSERT(read.comments == record.comments);
    RC_ASSERT(read.variations == record.variations);
    RC_ASSERT(to_string(read) == text);
  }));
}

TEST(RoundTrip, MovesInDigits) {
  engine::Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Game game = game_of(trial % 2 == 0 ? "togyzqumalaq" : "bestemshe");
    play_randomly(game, random);
    std::string sheet;
    for (const ListedMove& move : listed_moves(game)) {
      sheet += (move.starts_number ? move.label() : move.text) + ' ';
    }
    ASSERT_EQ(read_records(sheet, catalog(), game.variant()).front().game().position(),
              game.position())
        << sheet;
  }
}

}  // namespace
}  // namespace mancala::test
