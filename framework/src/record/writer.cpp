#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>

#include "record/characters.hpp"
#include "record/result_text.hpp"
#include "record/scanner.hpp"
#include "record/signs.hpp"
#include "record/tags.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {
namespace {

constexpr std::size_t longest_line = 79;

class Paragraph {
 public:
  /// The phrase stays on one line. No line starts with `[` or `%`, which have a meaning there.
  void add(std::string_view phrase) {
    if (text_.size() > line_start_) {
      const bool fits = text_.size() - line_start_ + 1 + phrase.size() <= longest_line ||
                        phrase.starts_with('[') || phrase.starts_with('%');
      text_ += fits ? ' ' : '\n';
      line_start_ = fits ? line_start_ : text_.size();
    }
    text_ += phrase;
  }

  void add_comment(std::string_view comment, bool hides_brackets) {
    std::string text = support::printable(comment);
    if (support::trim(text).empty()) {
      return;
    }
    for (const auto& [plain, wide] : ogn::wide_braces) {
      ogn::replace_all(text, plain, wide);
    }
    for (const auto& [plain, wide] : ogn::wide_brackets) {
      ogn::replace_all(text, plain, hides_brackets ? wide : plain);
    }
    add("{");
    for (const std::string_view word : support::words(text)) {
      add(word);
    }
    add("}");
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t line_start_ = 0;
};

std::string tag_line(std::string_view name, std::string_view value) {
  if (!ogn::is_tag_name(name)) {
    throw std::invalid_argument(support::quote(name) + " cannot be the name of a tag");
  }
  std::string line = fmt::format("[{} \"", name);
  for (const char c : support::printable(value)) {
    if (c == '"' || c == '\\') {
      line += '\\';
    }
    line += c;
  }
  return line + "\"]\n";
}

std::string result_of(const Record& record, const Game& game) {
  if (!game.is_over() && !record.declared_winner()) {
    return "*";
  }
  if (const auto stated = ogn::parse_result(record.tag("Result")); stated && !game.is_over()) {
    return stated->text;
  }
  return ogn::result_text(game,
                          game.winner().value_or(record.declared_winner().value_or(Winner::draw)));
}

std::string header(const Record& record, const std::string& result) {
  const Variant& variant = record.variant;
  const About& about = variant.about();
  Record::Tags tags;
  for (const auto& [name, value] : record.tags) {
    tags.emplace(ogn::canonical_tag(name), value);
  }
  std::string preface;
  if (const auto tag = tags.extract(std::string(ogn::preface_tag))) {
    ogn::append_words(preface, support::printable(tag.mapped()));
  }
  if (record.comments.contains(0)) {
    ogn::append_words(preface, support::printable(record.comments.at(0)));
  }
  if (!preface.empty()) {
    tags.emplace(ogn::preface_tag, preface);
  }
  tags["Variant"] = variant.name() == about.name && !about.record_name.empty()
                        ? about.record_name
                        : variant.full_name();
  tags.erase(std::string(ogn::rules_tag));
  if (const auto& file = variant.definition().file()) {
    tags.emplace(ogn::rules_tag, file->rules);
  }
  tags["Result"] = result;
  tags.erase("FEN");
  if (record.start != variant.start() || variant.traits().start_varies) {
    tags["FEN"] = to_string(record.start);
  }
  std::string text;
  for (const std::string_view name : ogn::leading_tags) {
    const auto tag = tags.extract(std::string(name));
    text += tag_line(name, tag ? tag.mapped() : "?");
  }
  for (const auto& [name, value] : tags) {
    text += tag_line(name, value);
  }
  return text;
}

/// Signs that judge the move follow it at once, and the others are words of their own.
std::string with_signs(std::string entry, const std::vector<std::string>& signs,
                       const Variant& variant) {
  for (const std::string& sign : signs) {
    if (ogn::sign_length(sign) != sign.size()) {
      throw InputError(support::quote(sign) + " is no sign that a record can hold");
    }
    entry += judges_move(sign) && &sign == signs.data() ? "" : " ";
    entry += sign == "=" && variant.has_swap() ? "$10" : sign;
  }
  return entry;
}

/// Each move as it is written, with any number before it. The game is left where it stands.
std::vector<std::string> entries_of(Game& game, const std::vector<Move>& moves) {
  const std::size_t first = game.moves().size();
  for (const Move move : moves) {
    game.play(move);
  }
  std::vector<std::string> entries;
  for (const ListedMove& move : listed_moves(game, first)) {
    entries.push_back((move.starts_number || entries.empty() ? move.label() : move.text) +
                      move.gain);
  }
  while (game.moves().size() > first) {
    game.undo();
  }
  return entries;
}

/// Writes a line that starts where the game stands, and leaves the game there.
void add_line(Paragraph& body, Game& game, const Variation& line, int depth) {
  // Auale, which reads the games that have a `record_name`, ends a variation at the first `)`.
  const bool is_flat = !game.variant().about().record_name.empty();
  const bool hides_brackets = is_flat && depth > 0;
  const std::size_t first = game.moves().size();
  std::multimap<std::size_t, const Variation*> branches;
  for (const Variation& variation : line.variations) {
    if (variation.after >= line.moves.size() || variation.moves.empty()) {
      throw InputError("a variation must have a move, and take the place of one");
    }
    branches.emplace(variation.after, &variation);
  }
  const std::vector<std::string> entries = entries_of(game, line.moves);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto signs = line.signs.find(i + 1);
    body.add(signs == line.signs.end() ? entries[i]
                                       : with_signs(entries[i], signs->second, game.variant()));
    if (const auto comment = line.comments.find(i + 1); comment != line.comments.end()) {
      body.add_comment(comment->second, hides_brackets);
    }
    for (auto branch = branches.lower_bound(i); branch != branches.upper_bound(i); ++branch) {
      while (game.moves().size() < first + i) {
        game.play(line.moves[game.moves().size() - first]);
      }
      body.add(hides_brackets ? "<" : "(");
      if (const auto& comments = branch->second->comments; comments.contains(0)) {
        body.add_comment(comments.at(0), is_flat);
      }
      add_line(body, game, *branch->second, depth + 1);
      body.add(hides_brackets ? ">" : ")");
    }
  }
  while (game.moves().size() > first) {
    game.undo();
  }
}

}  // namespace

std::string to_string(const Record& record) {
  const Game game = record.game();
  const std::string result = result_of(record, game);
  Paragraph body;
  Game from_start(record.variant, record.start);
  add_line(body, from_start, {0, record.moves, record.comments, record.variations, record.signs},
           0);
  body.add(result);
  return fmt::format("{}\n{}\n", header(record, result), body.text());
}

}  // namespace mancala
