#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <mancala/game/record.hpp>

#include "record/move_text.hpp"
#include "record/scanner.hpp"

namespace mancala::ogn {

/// Reads `tidied` text a game at a time. A copy goes on from the same place.
class Reader {
 public:
  Reader(std::string_view text, const Catalog& catalog);

  [[nodiscard]] bool at_end() const { return scanner_.at_end(); }

  /// Reads the next game, as one of `unnamed` if it names none. After an `InputError` it has moved
  /// on to the game after that.
  Record read(const std::optional<Variant>& unnamed);

  /// What is known of the game that was last read, even if that failed.
  struct Reading {
    Archive::Span span{};
    bool is_unnamed = false;
    bool lacks_tags = false;  ///< Which other games of the file have.
    bool has_play = false;    ///< Moves, or a position.
    std::size_t moves = 0;    ///< That could be played.
    Form form = Form::none;
    int wrong_gains = 0;
  };
  [[nodiscard]] const Reading& reading() const { return reading_; }

 private:
  using TagTokens = std::map<std::string, Token, std::less<>>;

  Token next();
  TagTokens read_tags(std::string& remarks);
  std::optional<Token> take_bare_position();
  [[nodiscard]] Token given(const TagTokens& tags, std::string_view name) const;
  Variant variant_in(const TagTokens& tags, const std::optional<Variant>& unnamed);
  const Variant& variant_named(const std::string& name, const std::string& rules);
  Record read_game(const std::optional<Variant>& unnamed);
  /// Returns the result that ends them, if one does.
  Token read_moves(std::vector<Token>& tokens);
  Record play(const Variant& variant, TagTokens& tags, std::span<const Token> tokens,
              const Token& end);
  void read_afterword(Record& record);

  Scanner scanner_;
  const Catalog* catalog_;
  bool has_tags_;
  Reading reading_;
  std::vector<std::string> warnings_;  ///< For the next game that can be read.
  std::string typed_result_;  ///< Its Result, if that is words, which may also follow its moves.
  std::map<std::string, Variant> variants_;
};

}  // namespace mancala::ogn
