#include <mancala/board/message.hpp>
#include <mancala/game/record.hpp>

#include "record/signs.hpp"
#include "text/text.hpp"

namespace mancala {

std::string symbol_of(const std::string& sign) {
  const auto known = std::ranges::find(ogn::signs, sign, &ogn::Sign::number);
  return known == ogn::signs.end() ? sign : std::string(known->symbol);
}

Record::Record(const Game& game)
    : variant(game.variant()),
      start(game.start()),
      moves(game.moves().begin(), game.moves().end()) {}

Game Record::game() const {
  Game played(variant, start);
  for (const Move move : moves) {
    played.play(move);
  }
  return played;
}

std::string_view Record::tag(std::string_view name) const {
  const auto found = tags.find(name);
  return found == tags.end() || found->second == "?" ? std::string_view() : found->second;
}

std::optional<Winner> Record::declared_winner() const {
  const std::string winner = support::folded(tag("Winner"));
  for (const Side side : sides) {
    if (winner == support::folded(name_of(side))) {
      return win_for(side);
    }
  }
  return winner == "draw" ? std::optional(Winner::draw) : std::nullopt;
}

void Record::declare(Winner winner, std::string termination) {
  tags["Winner"] = winner == Winner::draw
                       ? "Draw"
                       : name_of(winner == Winner::south ? Side::south : Side::north);
  tags["Termination"] = std::move(termination);
}

}  // namespace mancala
