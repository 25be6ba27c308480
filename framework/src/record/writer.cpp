#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>

#include "record/scanner.hpp"
#include "record/tags.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace mancala {
namespace {

constexpr std::size_t longest_line = 79;

class Paragraph {
 public:
  /// The phrase stays on one line. No line starts with `[`, which would look like a tag.
  void add(std::string_view phrase) {
    if (text_.size() > line_start_) {
      const bool fits =
          text_.size() - line_start_ + 1 + phrase.size() <= longest_line || phrase.starts_with('[');
      text_ += fits ? ' ' : '\n';
      line_start_ = fits ? line_start_ : text_.size();
    }
    text_ += phrase;
  }

  void add_comment(std::string_view comment) {
    std::string text = support::printable(comment);
    if (support::trim(text).empty()) {
      return;
    }
    std::ranges::replace(text, '}', ')');  // The format has no escape for it.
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
  if (name.empty() || !support::is_letter(name.front()) ||
      !std::ranges::all_of(name, ogn::is_name_character)) {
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

}  // namespace

std::vector<std::string> numbered_moves(const Game& game) {
  std::vector<std::string> entries;
  const auto moves = game.moves();
  int number = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Turn turn = moves[i].turn();
    const bool earned = i > 0 && turn == Turn::south && moves[i - 1].turn() == Turn::south &&
                        summarise(game.events_of(i), Side::south).earned_move;
    std::string entry;
    if (i == 0 || (turn != Turn::north && !earned)) {
      entry = fmt::format("{}{} ", ++number, turn == Turn::north ? "..." : ".");
    }
    entry += to_string(moves[i]);
    const Side mover = game.position_after(i).board().mover();
    const int gain = game.position_after(i + 1).store(mover) - game.position_after(i).store(mover);
    if (gain > 0 && turn != Turn::both && !moves[i].is_swap() &&
        game.variant().traits().rows == 2) {
      entry += fmt::format("+{}", gain);
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

std::string to_string(const Record& record) {
  const Game game = record.game();
  const std::string result = result_of(record, game);
  Paragraph body;
  std::size_t written = 0;
  for (const std::string& entry : numbered_moves(game)) {
    body.add(entry);
    if (const auto comment = record.comments.find(++written); comment != record.comments.end()) {
      body.add_comment(comment->second);
    }
  }
  body.add(result);
  return fmt::format("{}\n{}\n", header(record, result), body.text());
}

}  // namespace mancala
