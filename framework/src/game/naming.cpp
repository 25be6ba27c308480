#include <fmt/format.h>

#include <mancala/board/notation.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/summary.hpp>

namespace mancala {
namespace {

std::string in_digits(Move move, const Events& events) {
  const Summary summary = summarise(events, move.side());
  return fmt::format("{}{}{}", move.pit(move.side()) + 1, summary.landing->pit.pit() + 1,
                     summary.claimed ? "X" : "");
}

std::string gain_of(const Game& game, std::size_t index) {
  const Move move = game.moves()[index];
  const int store = game.position_after(index + 1).store(move.side());
  const int gain = store - game.position_after(index).store(move.side());
  if (gain <= 0 || move.turn() == Turn::both || move.is_swap() ||
      game.variant().traits().rows == 4) {
    return {};
  }
  return uses_digits(game.variant()) ? fmt::format("({})", store) : fmt::format("+{}", gain);
}

}  // namespace

bool uses_digits(const Variant& variant) {
  const Traits& traits = variant.traits();
  return variant.about().notation == Notation::digits && variant.size().pits <= 9 &&
         !traits.sows_store && !traits.has_hooks && !traits.opens_together;
}

std::string label_of(Spot pit, const Variant& variant) {
  return uses_digits(variant) ? std::to_string(pit.pit() + 1)
                              : name_of(pit, variant.start().board());
}

std::string written(const Game& game, Move choice) {
  return uses_digits(game.variant()) && !choice.is_swap() ? in_digits(choice, game.preview(choice))
                                                          : to_string(choice);
}

std::vector<std::string> written(Game game, std::span<const Move> line) {
  std::vector<std::string> words;
  for (const Move move : line) {
    if (game.is_over()) {
      break;
    }
    words.push_back(written(game, move));
    game.play(move);
  }
  return words;
}

std::string ListedMove::label() const {
  return fmt::format("{}{} {}", number, is_norths ? "..." : ".", text);
}

std::vector<ListedMove> listed_moves(const Game& game, std::size_t first) {
  std::vector<ListedMove> listed;
  const auto moves = game.moves();
  int number = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Turn turn = moves[i].turn();
    const bool earned = i > 0 && turn == Turn::south && moves[i - 1].turn() == Turn::south &&
                        summarise(game.events_of(i), Side::south).earned_move;
    const bool starts = i == 0 || (turn != Turn::north && !earned);
    number += starts ? 1 : 0;
    if (i >= first) {
      const bool digits = uses_digits(game.variant()) && !moves[i].is_swap();
      listed.push_back({number, starts, turn == Turn::north,
                        digits ? in_digits(moves[i], game.events_of(i + 1)) : to_string(moves[i]),
                        gain_of(game, i)});
    }
  }
  return listed;
}

}  // namespace mancala
